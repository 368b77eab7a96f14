import type { Content, FileTree } from "./content";
import type { ProjectNotes } from "./notes";

/** Something wrong with a zip itself, which the tree read from it cannot show. */
export type ZipFault =
  | { readonly kind: "wrapper"; readonly folder: string }
  | { readonly kind: "backslash"; readonly example: string; readonly count: number }
  | { readonly kind: "unsafe"; readonly name: string; readonly link: boolean }
  | { readonly kind: "unreadable"; readonly name: string; readonly cause: UnreadableCause }
  /** The tree holds the first entry of that name; `others` are the later ones. */
  | { readonly kind: "duplicate"; readonly name: string; readonly others: readonly Content[] };

export type UnreadableCause = "encrypted" | "method" | "damaged";

/** The unit of undo. Only `files` ever ships. */
export interface Project {
  readonly files: FileTree;
  /** Faults of the zip that this was opened from, until the user settles each. */
  readonly zipFaults: readonly ZipFault[];
  /** The size of the package as a zip, or as much of it as shows that it is over the limit. */
  readonly zipBytes?: number;
  readonly notes?: ProjectNotes;
}
