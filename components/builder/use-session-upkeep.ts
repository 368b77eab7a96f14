import { useEffect, useEffectEvent } from "react";
import { useTranslations } from "use-intl";
import { inWorker, warmWorker } from "@/lib/browser/worker";
import { totalSize } from "@/lib/core/files/content";
import { limits } from "@/lib/core/spec/limits";
import { queryFor } from "@/lib/workspace/places";
import type { Session, SessionState } from "@/lib/workspace/session";
import { preloadEditor } from "../editor/code-editor";
import { notify } from "../ui/toasts";

/** What goes on in the background while a project is open. */
export function useSessionUpkeep(session: Session, { id, project: { files }, becameCopy, saving }: SessionState): void {
  const t = useTranslations("builder");

  useEffect(() => {
    const save = (): void => void session.flush();
    document.addEventListener("visibilitychange", save);
    addEventListener("pagehide", save);
    const idle = setTimeout(() => {
      warmWorker();
      preloadEditor();
    }, 1_500);
    return () => {
      document.removeEventListener("visibilitychange", save);
      removeEventListener("pagehide", save);
      clearTimeout(idle);
    };
  }, [session]);

  useEffect(() => {
    const channel = new BroadcastChannel(`cowork-plugin-studio:saved:${id}`);
    channel.onmessage = () => void session.catchUp().catch(() => undefined);
    const stop = session.store.subscribe(
      (now, before) => now.saving === "saved" && before.saving !== "saved" && channel.postMessage(null),
    );
    return () => {
      stop();
      channel.close();
    };
  }, [session, id]);

  useEffect(() => {
    const isMeasured = session.state.past.length === 0 && session.state.project.zipBytes !== undefined;
    if (isMeasured || totalSize(files.values()) <= limits.packageBytes) return;
    const measure = (): Promise<void> =>
      inWorker("measureZip", [files]).then((bytes) => session.noteZipSize(files, bytes));
    const timer = setTimeout(() => void measure().catch(() => undefined), 1_500);
    return () => clearTimeout(timer);
  }, [session, files]);

  useEffect(() => {
    if (!becameCopy || saving !== "saved") return;
    notify({ text: t("becameCopy"), tone: "bad" });
    history.replaceState(null, "", queryFor(id, { step: "details" }));
  }, [becameCopy, saving, id, t]);
}

/** One history for the whole project, so these keys are taken before a field or Monaco sees them. */
export function useUndoKeys(travel: (to: "past" | "future") => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || (key !== "z" && key !== "y")) return;
    // What is typed there is not part of the project yet.
    const target = event.target instanceof Element ? event.target : undefined;
    if (
      target?.closest("[data-draft], .find-widget") ||
      (target?.closest("dialog") && !target.closest(".monaco-editor"))
    )
      return;
    event.preventDefault();
    event.stopPropagation();
    travel(key === "y" || event.shiftKey ? "future" : "past");
  });
  useEffect(() => {
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
}
