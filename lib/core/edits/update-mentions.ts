import type { Content } from "../files/content";
import { readText } from "../files/read-content";
import type { Plugin } from "../plugin/plugin";
import { type Edit, writeText } from "./edit";

/** The text files of all skills: the only places where a file or a skill is mentioned. */
export function skillFiles({ skills }: Plugin): [path: string, content: Content][] {
  return skills.flatMap(({ file, content, companions }): [string, Content][] => [
    ...(content ? [[file, content] as [string, Content]] : []),
    ...companions.map(({ path, content }): [string, Content] => [path, content]),
  ]);
}

/** Rewrites those of the files that are text and that `change` alters. */
export async function rewriteTexts(
  files: Iterable<[path: string, content: Content]>,
  change: (text: string, path: string) => string,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [path, content] of files) {
    const before = await readText(content);
    const after = before === undefined ? before : change(before, path);
    if (after !== undefined && after !== before) edits.push(writeText(path, after));
  }
  return edits;
}
