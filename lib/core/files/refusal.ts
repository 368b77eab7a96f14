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
  | "nothing-to-convert"
  | "not-a-tool-list"
  | "document-unreadable"
  | "document-too-large"
  | "document-protected"
  | "document-old-word"
  | "document-scan"
  | "document-empty"
  | "document-not-utf8"
  // Edits that cannot be made
  | "source-broken"
  | "file-missing"
  | "name-taken"
  // Storage
  | "stored-by-newer"
  | "stored-unreadable";

/** An expected "no", worded later from its reason. */
export class Refusal extends Error {
  constructor(
    readonly reason: RefusalReason,
    /** The file or name that it concerns. */
    readonly subject = "",
  ) {
    super(`${reason} ${subject}`);
    this.name = "Refusal";
  }

  /** An error from a worker has lost its class, but not its name or message. */
  static revive(error: unknown): unknown {
    if (!(error instanceof Error) || error.name !== "Refusal") return error;
    const gap = error.message.indexOf(" ");
    return new Refusal(error.message.slice(0, gap) as RefusalReason, error.message.slice(gap + 1));
  }
}
