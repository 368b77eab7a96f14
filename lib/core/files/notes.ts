import * as z from "zod/mini";

const reason = z.object({
  /** A key of the message catalogue. */
  why: z.string(),
  args: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
});

const accountEntry = z.object({
  kind: z.enum(["file", "server", "plugin", "setting"]),
  /** The path of a source file, or a name. */
  subject: z.string(),
  fate: z.enum(["carried", "changed", "leftOut"]),
  reasons: z.array(reason),
  /** Where a file is in the package. */
  output: z.optional(z.string()),
});

export type Reason = z.infer<typeof reason>;
export type AccountEntry = z.infer<typeof accountEntry>;

/** What is kept with a project and never ships. Plain JSON, so that it can be stored and backed up as it is. */
export const notesSchema = z.partial(
  z.object({
    /** What became of each part of the source, for a project that was converted. */
    account: z.array(accountEntry),
    /** Keys of the advice that the user has dismissed. */
    dismissed: z.array(z.string()),
    /** Requests to try the skills' descriptions against. */
    testRequests: z.array(z.string()),
    /** The answer to `tools/list` from each server that was tested, or whose list was pasted. */
    toolLists: z.array(z.object({ address: z.string(), list: z.json() })),
  }),
);

export type ProjectNotes = Readonly<z.infer<typeof notesSchema>>;
