export type RefusalReason =
  // Input that cannot be read or is past a limit
  | "not-a-zip"
  | "zip-truncated"
  | "zip-entry-outgrows"
  | "too-many-entries"
  | "too-much-unpacked"
  | "file-too-large"
  | "too-deep"
  | "too-many-aliases"
  | "header-too-long"
  | "too-many-dropped"
  | "not-a-picture"
  | "picture-too-large"
  | "picture-blank"
  // Edits that cannot be made
  | "source-broken"
  | "file-missing"
  | "name-taken"
  // Storage
  | "stored-by-newer";

/** An expected "no", worded later from its reason. It crosses the worker boundary as plain data. */
export class Refusal extends Error {
  constructor(
    readonly reason: RefusalReason,
    /** The file or name that it concerns. */
    readonly subject = "",
  ) {
    super(`${reason} ${subject}`);
  }
}
