import * as z from "zod/mini";
import { isUnsafeName } from "../files/archive";
import { type Content, type FileTree, textContent } from "../files/content";
import { notesSchema } from "../files/notes";
import type { Project } from "../files/project";
import { readText } from "../files/read-content";
import { Refusal } from "../files/refusal";
import { withParsedTexts } from "../plugin/open-source";
import { parseJson, valueAt } from "../syntax/json";

/** Described in docs/storage.md. A change to the shape raises it and adds a migration. */
export const backupFormat = 1;
export const backupExtension = "coworkbackup";

// Not manifest.json, so that nothing takes a backup for a package.
const indexPath = "cowork-studio-backup.json";

const text = z.string();
const indexSchema = z.object({
  files: z.array(z.object({ path: text, entry: text })),
  zipFaults: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("wrapper"), folder: text }),
      z.object({ kind: z.literal("backslash"), example: text, count: z.number() }),
      z.object({ kind: z.literal("unsafe"), name: text, link: z.boolean() }),
      z.object({ kind: z.literal("unreadable"), name: text, cause: z.enum(["encrypted", "method", "damaged"]) }),
      z.object({ kind: z.literal("duplicate"), name: text, others: z.array(text) }),
    ]),
  ),
  notes: z.optional(notesSchema),
});

/** The files of a backup. They are numbered, since a project may hold names that a zip cannot. */
export function backupOf({ files, zipFaults, notes }: Project): FileTree {
  const backup = new Map<string, Content>();
  const entryFor = (content: Content): string => {
    const entry = `files/${backup.size + 1}`;
    backup.set(entry, content);
    return entry;
  };
  const index = {
    format: backupFormat,
    files: Array.from(files, ([path, content]) => ({ path, entry: entryFor(content) })),
    zipFaults: zipFaults.map((fault) =>
      fault.kind === "duplicate" ? { ...fault, others: fault.others.map(entryFor) } : fault,
    ),
    notes,
  };
  return backup.set(indexPath, textContent(JSON.stringify(index, null, 2)));
}

export function isBackup(files: FileTree): boolean {
  return files.has(indexPath);
}

export async function restoreBackup(backup: FileTree): Promise<Project> {
  const entry = (name: string): Content => backup.get(name) ?? refuse();
  const { value } = parseJson((await readText(entry(indexPath))) ?? "");
  const format = valueAt(value, ["format"]);
  if (typeof format === "number" && format > backupFormat) throw new Refusal("stored-by-newer");
  const index = (format === backupFormat && indexSchema.safeParse(value).data) || refuse();
  if (index.files.some(({ path }) => isUnsafeName(path))) refuse();

  const files = new Map(index.files.map(({ path, entry: name }) => [path, entry(name)]));
  const zipFaults = index.zipFaults.map((fault) =>
    fault.kind === "duplicate" ? { ...fault, others: fault.others.map(entry) } : fault,
  );
  return withParsedTexts({ files, zipFaults, notes: index.notes });
}

function refuse(): never {
  throw new Refusal("stored-unreadable");
}
