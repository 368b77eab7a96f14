import type { FileTree } from "../core/files/content";
import type { Project } from "../core/files/project";

/** What a project's card shows, kept beside it so that the list opens no project. */
export interface Summary {
  readonly name: string;
  readonly description: string;
  readonly skills: number;
  readonly connectors: number;
  readonly ready: boolean;
  readonly icon?: Blob;
}

/** The files as they were when the package was opened, at a download, or before a version was restored. */
export interface Version {
  readonly kind: "opened" | "downloaded" | "replaced";
  readonly at: number;
  readonly files: FileTree;
}

export interface SavedProject {
  readonly project: Project;
  /** The newest first. */
  readonly versions: readonly Version[];
  /** Rises with each save; 0 for a project that has never been saved. */
  readonly revision: number;
}

export interface ProjectStorage {
  load(id: string): Promise<SavedProject | undefined>;
  /** Saves all or nothing. Resolves to false, having saved nothing, if the stored revision is not `saved.revision`. */
  save(id: string, saved: SavedProject, summary: Summary): Promise<boolean>;
}
