import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Content } from "../core/files/content";
import type { Project } from "../core/files/project";
import { Refusal } from "../core/files/refusal";
import type { Summary, Version } from "../workspace/storage";

/** Described in docs/storage.md. A change to any stored shape raises it and adds a migration. */
export const storedFormat = 1;

export type StoredTree = [path: string, contentId: string][];

export interface ProjectRecord extends Omit<Project, "files"> {
  readonly format: number;
  readonly id: string;
  readonly revision: number;
  readonly updatedAt: number;
  /** Set while a deletion can still be undone. */
  readonly deletedAt?: number;
  readonly summary: Summary;
  readonly files: StoredTree;
  readonly versions: readonly (Omit<Version, "files"> & { readonly files: StoredTree })[];
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  /** Apart from the record, so that a keystroke writes one file and versions share what did not change. */
  contents: { key: [projectId: string, contentId: string]; value: Content };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (opened = undefined);
  return (opened ??= open(forget).catch((error: unknown) => {
    forget();
    throw error instanceof DOMException && error.name === "VersionError" ? new Refusal("stored-by-newer") : error;
  }));
}

async function open(onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  const db: IDBPDatabase<Schema> = await openDB<Schema>("cowork-plugin-studio", 1, {
    upgrade: (fresh) => {
      fresh.createObjectStore("projects", { keyPath: "id" });
      fresh.createObjectStore("contents");
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking: () => {
      db.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return db;
}

export function contentsOf(projectId: string): IDBKeyRange {
  // An array sorts after every text.
  return IDBKeyRange.bound([projectId], [projectId, []]);
}
