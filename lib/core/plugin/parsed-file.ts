import type { Content, FileTree } from "../files/content";
import { memoize } from "../files/memoize";
import { parseSkillDocument, type SkillDocument } from "../syntax/frontmatter";
import { type Json, type JsonFault, parseJson } from "../syntax/json";

/** A file that the package needs as JSON. Only a fine one has a `value`. */
export interface JsonFile {
  readonly path: string;
  readonly content?: Content;
  readonly value?: Json;
  readonly fault?: JsonFault;
}

const jsonOf = memoize(({ text }: Content) => (text === undefined ? {} : parseJson(text)));

export function jsonFile(files: FileTree, path: string): JsonFile {
  const content = files.get(path);
  return { path, content, ...(content && jsonOf(content)) };
}

export const skillDocumentOf = memoize(({ text }: Content): SkillDocument | undefined =>
  text === undefined ? undefined : parseSkillDocument(text),
);
