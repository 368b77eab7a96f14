import type { Content, FileTree } from "../files/content";
import { baseName, comparePaths, folderOf, joinPath, normalPath } from "../files/paths";
import { skillFileName, titleFromName } from "../spec/skill-names";
import { fieldText, type SkillDocument } from "../syntax/frontmatter";
import { type Json, textAt } from "../syntax/json";
import { skillDocumentOf } from "./parsed-file";

export interface Companion {
  /** From the root of the package. */
  readonly path: string;
  /** From the skill's folder, as the instructions would write it. */
  readonly name: string;
  readonly content: Content;
}

export interface Skill {
  /** Its place in the manifest's list; or in the package, while the manifest cannot be read. */
  readonly index: number;
  readonly folder: string;
  /** The path of its SKILL.md, which need not exist. */
  readonly file: string;
  readonly content?: Content;
  /** Present when SKILL.md is text. */
  readonly document?: SkillDocument;
  readonly name?: string;
  readonly description?: string;
  /** What the user calls it. */
  readonly title: string;
  readonly companions: readonly Companion[];
}

/** Names are a-z only, so a title in the user's own language is kept beside the name. */
export const titleField = ["metadata", "title"] as const;

/** The folder that a manifest entry names: `./skills/x` and `skills/x` are the same. */
export function listedFolder(entry: Json | undefined): string | undefined {
  const folder = normalPath(textAt(entry, ["folder"]) ?? "");
  return folder.trim() ? folder : undefined;
}

/** The folders directly under `skills/` that have a SKILL.md. */
export function skillFoldersIn(files: FileTree): string[] {
  return [...files.keys()]
    .filter((path) => /^skills\/[^/]+\/SKILL\.md$/.test(path))
    .map(folderOf)
    .sort(comparePaths);
}

/** One skill a distinct folder. A file belongs to the nearest skill above it. */
export function readSkills(files: FileTree, folders: readonly (string | undefined)[]): Skill[] {
  const found = new Map<string, { index: number; companions: Companion[] }>();
  folders.forEach((folder, index) => {
    if (folder !== undefined && !found.has(folder)) found.set(folder, { index, companions: [] });
  });
  for (const [path, content] of files) {
    let folder = folderOf(path);
    while (folder && !found.has(folder)) folder = folderOf(folder);
    const name = path.slice(folder.length + 1);
    if (name !== skillFileName) found.get(folder)?.companions.push({ path, name, content });
  }
  return Array.from(found, ([folder, { index, companions }]) => {
    const file = joinPath(folder, skillFileName);
    const content = files.get(file);
    const document = content && skillDocumentOf(content);
    const field = (...path: string[]): string | undefined => fieldText(document?.frontmatter, path);
    return {
      index,
      folder,
      file,
      content,
      document,
      name: field("name"),
      description: field("description"),
      title: field(...titleField)?.trim() || titleFromName(baseName(folder)),
      companions: companions.sort((a, b) => comparePaths(a.name, b.name)),
    };
  });
}

export function bodyOf({ document }: Skill): string {
  return document ? document.text.slice(document.bodyStart) : "";
}
