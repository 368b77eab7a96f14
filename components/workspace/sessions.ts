import { v4 as uuid } from "uuid";
import { fixTools } from "@/lib/browser/fix-tools";
import { lockProject, type Release } from "@/lib/browser/project-lock";
import { projectStorage } from "@/lib/browser/project-storage";
import type { Project } from "@/lib/core/files/project";
import { runRulesAhead } from "@/lib/core/rules/check";
import { Session, type SessionHost } from "@/lib/workspace/session";
import type { Version } from "@/lib/workspace/storage";
import { useUnsavedSessions } from "./unsaved-sessions";

const host: SessionHost = { storage: projectStorage, newId: () => uuid(), now: () => Date.now() };

const locks = new Map<Session, Release>();
/** The project that was just made, on its way to the builder, which then need not read it back. */
let handedOver: Session | undefined;
let lastClose: Promise<void> | undefined;

function watched(session: Session): Session {
  session.store.subscribe(({ saving }, before) => {
    if (saving === before.saving || saving === "pending") return;
    useUnsavedSessions.setState(
      (all) => [...all.filter((other) => other !== session), ...(saving === "failed" ? [session] : [])],
      true,
    );
  });
  return session;
}

/** Saves a new project and returns its id. If storage refuses it, it lives on in memory. */
export async function createProject(project: Project, { wasOpened = false } = {}): Promise<string> {
  await runRulesAhead(project, fixTools.pause);
  const versions: Version[] = wasOpened ? [{ kind: "opened", at: host.now(), files: project.files }] : [];
  const session = watched(new Session(host.newId(), { project, versions, revision: 0 }, host));
  await session.flush();
  handedOver = session;
  // Asks the browser not to evict the projects when the disk fills.
  if ("storage" in navigator) void navigator.storage.persist().catch(() => false);
  return session.state.id;
}

/** Undefined if there is no such project. Read-only while another tab has it, unless `takeOver` is set. */
export async function openSession(id: string, takeOver: boolean): Promise<Session | undefined> {
  await lastClose;
  let session = [handedOver, ...useUnsavedSessions.getState()].find((candidate) => candidate?.state.id === id);
  handedOver = undefined;
  let wasTaken = false;
  const onTaken = async (): Promise<void> => {
    wasTaken = true;
    session?.setReadOnly();
    await session?.flush();
  };
  // The lock comes first, so that the other tab has saved before the project is read.
  const release = await lockProject(id, { onTaken }, takeOver);
  try {
    const saved = session ? undefined : await projectStorage.load(id);
    if (saved) await runRulesAhead(saved.project, fixTools.pause);
    session ??= saved && watched(new Session(id, saved, host));
  } finally {
    if (!session) release?.();
  }
  if (session && release) locks.set(session, release);
  session?.setReadOnly(!release || wasTaken);
  return session;
}

/** The next project opens only after this one has been saved and let go. */
export function closeSession(opening: Promise<Session | undefined>): void {
  lastClose = opening.then(async (session) => {
    if (!session) return;
    await session.flush();
    locks.get(session)?.();
    locks.delete(session);
  });
}
