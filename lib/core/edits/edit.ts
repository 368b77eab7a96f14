import { type Content, textContent, totalSize } from "../files/content";
import type { ProjectNotes } from "../files/notes";
import type { Project, ZipFault } from "../files/project";
import { Refusal } from "../files/refusal";
import { limits } from "../spec/limits";
import { manifestPath } from "../spec/manifest-versions";
import { setFrontmatterField } from "../syntax/edit-frontmatter";
import { setJsonValue } from "../syntax/edit-json";
import type { Json, KeyPath } from "../syntax/json";
import { lineEndOf, withLineEnds } from "../syntax/positions";

export type Edit =
  | { readonly op: "write"; readonly file: string; readonly content: Content }
  | { readonly op: "remove"; readonly file: string }
  | { readonly op: "move"; readonly from: string; readonly to: string }
  /** For both kinds of field, an undefined value removes the key or the list item. */
  | { readonly op: "set-json"; readonly file: string; readonly path: KeyPath; readonly value?: Json }
  | { readonly op: "set-field"; readonly file: string; readonly path: readonly string[]; readonly value?: Json }
  | { readonly op: "note"; readonly notes: ProjectNotes }
  | { readonly op: "settle"; readonly fault: ZipFault };

export function writeText(file: string, text: string): Edit {
  return { op: "write", file, content: textContent(text) };
}

/** For text from an editor, which has only line feeds: the file keeps its own line ends. */
export function retypeText(file: string, before: string | undefined, text: string): Edit {
  return writeText(file, withLineEnds(text, lineEndOf(before ?? "")));
}

export function setManifest(path: KeyPath, value: Json | undefined): Edit {
  return { op: "set-json", file: manifestPath, path, value };
}

/** Applies all of the edits or, by throwing a Refusal, none. Returns the same project if nothing changed. */
export function applyEdits(project: Project, edits: readonly Edit[]): Project {
  const files = new Map(project.files);
  const settled = new Set<ZipFault>();
  let changed = false;
  let { notes } = project;

  const existing = (file: string): Content => files.get(file) ?? refuse("file-missing", file);
  const write = (file: string, content: Content): void => {
    // Writing the text that a file already has would only lose its original bytes.
    const current = files.get(file);
    if (current?.kind === "text" && current.text === content.text) return;
    files.set(file, content);
    changed = true;
  };
  const rewrite = (file: string, change: (text: string) => string | undefined): void => {
    const before = existing(file).text ?? refuse("source-broken", file);
    const after = change(before) ?? refuse("source-broken", file);
    if (after !== before) write(file, textContent(after));
  };

  for (const edit of edits) {
    if (edit.op === "write") write(edit.file, edit.content);
    else if (edit.op === "remove") changed = files.delete(edit.file) || changed;
    else if (edit.op === "note") notes = { ...notes, ...edit.notes };
    else if (edit.op === "settle") settled.add(edit.fault);
    else if (edit.op === "set-json") rewrite(edit.file, (text) => setJsonValue(text, edit.path, edit.value));
    else if (edit.op === "set-field") rewrite(edit.file, (text) => setFrontmatterField(text, edit.path, edit.value));
    else if (edit.from !== edit.to) {
      if (files.has(edit.to)) refuse("name-taken", edit.to);
      write(edit.to, existing(edit.from));
      files.delete(edit.from);
    }
  }
  if (!changed && settled.size === 0 && notes === project.notes) return project;
  const zipFaults = project.zipFaults.filter((fault) => !settled.has(fault));
  // The last measure of a large package stands until it has been taken again.
  const zipBytes = project.zipBytes && totalSize(files.values()) > limits.packageBytes ? project.zipBytes : undefined;
  return { files: changed ? files : project.files, zipFaults, zipBytes, notes };
}

function refuse(...why: ConstructorParameters<typeof Refusal>): never {
  throw new Refusal(...why);
}
