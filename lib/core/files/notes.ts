import * as z from "zod/mini";

/** What is kept with a project and never ships. Plain JSON, so that it can be stored and backed up as it is. */
export const notesSchema = z.partial(
  z.object({
    /** Keys of the advice that the user has dismissed. */
    dismissed: z.array(z.string()),
  }),
);

export type ProjectNotes = Readonly<z.infer<typeof notesSchema>>;
