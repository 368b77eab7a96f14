import type { Summary } from "../workspace/storage";
import { contentsOf, database, type ProjectRecord, storedFormat } from "./database";

export interface ListedProject {
  readonly id: string;
  readonly updatedAt: number;
  /** Undefined for a record that is damaged, or from a newer release. */
  readonly summary?: Summary;
  readonly isNewer: boolean;
}

/** How long a deletion can be undone, after which its space is freed. */
export const undoDeleteMs = 30_000;

function listed(id: string, record: Partial<ProjectRecord> | undefined): ListedProject {
  const { format = 0, updatedAt, summary } = record ?? {};
  const isReadable =
    format === storedFormat && typeof summary?.name === "string" && typeof summary.description === "string";
  return {
    id,
    updatedAt: Number(updatedAt) || 0,
    summary: isReadable ? summary : undefined,
    isNewer: format > storedFormat,
  };
}

/** The most recently changed first. Each record is read alone, so that a damaged one cannot take the list down. */
export async function listProjects(): Promise<ListedProject[]> {
  const db = await database();
  const projects = await Promise.all(
    (await db.getAllKeys("projects")).map(async (id) => {
      const record = await db.get("projects", id).catch(() => undefined);
      if (record?.deletedAt === undefined) return [listed(id, record)];
      await purgeIfDue(id);
      return [];
    }),
  );
  return projects.flat().sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function markDeleted(id: string, isDeleted: boolean): Promise<void> {
  const db = await database();
  const record = await db.get("projects", id).catch(() => ({ id }) as ProjectRecord);
  if (!record) return;
  const transaction = db.transaction("projects", "readwrite");
  // Read again within the transaction: another tab may have saved since.
  const current = record.format === undefined ? record : ((await transaction.store.get(id)) ?? record);
  await Promise.all([
    transaction.store.put({ ...current, deletedAt: isDeleted ? Date.now() : undefined }),
    transaction.done,
  ]);
}

export async function purgeIfDue(id: string): Promise<void> {
  const transaction = (await database()).transaction(["projects", "contents"], "readwrite");
  const deletedAt = (await transaction.objectStore("projects").get(id))?.deletedAt;
  if (deletedAt === undefined || Date.now() - deletedAt < undoDeleteMs) return;
  await Promise.all([
    transaction.objectStore("projects").delete(id),
    transaction.objectStore("contents").delete(contentsOf(id)),
    transaction.done,
  ]);
}
