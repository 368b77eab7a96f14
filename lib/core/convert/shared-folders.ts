import { mayBeCopied, type Surroundings } from "../edits/bring-in-files";
import { baseName, folderOf, isInside, joinPath, normalPath, relativePath, splitExtension } from "../files/paths";
import { companionFolderFor, companionFolders, repairedPath } from "../spec/companion-names";
import { isMentioned } from "../syntax/mentions";
import { DropIndex } from "./drop-index";
import { isSkillFile } from "./find-skills";

const folderPointer =
  /(\$\{?(?:CLAUDE_|CURSOR_)?PLUGIN_ROOT\b}?\/|(?<![\w./])(?:\.\.\/)+)((?:[\w@-][\w.@-]*\/)+)(?=[\s`'")<{*[$]|[.,;:](?:\s|$)|$)/g;

export interface SharedFolder {
  readonly written: string;
  /** Its name in the skill, with a closing slash. */
  readonly name: string;
  /** The name in the skill for each of its files. */
  readonly files: ReadonlyMap<string, string>;
}

/** Folders outside a skill that its instructions name as a whole, or with a blank for the file, as in `templates/{type}.md`. */
export function sharedFoldersIn(
  text: string,
  { files, pluginRoot, skillHome }: Surroundings,
  drop: DropIndex,
): SharedFolder[] {
  const pointers = new Map(
    Array.from(text.matchAll(folderPointer), ([written, start = "", rest = ""]) => [
      written,
      normalPath(start.startsWith("$") ? joinPath(pluginRoot, rest) : joinPath(skillHome, start, rest)),
    ]),
  );
  return [...pointers].flatMap(([written, folder]) => {
    const paths = drop.under(folder);
    if (!folder || paths.length === 0 || isInside(folder, skillHome) || paths.some(isSkillFile)) return [];
    const own = repairedPath(baseName(folder));
    const name = `${companionFolders.some((known) => known === own) ? own : joinPath("references", own)}/`;
    const copied = paths.filter((path) => mayBeCopied(files, path, pluginRoot));
    return [{ written, name, files: new Map(copied.map((path) => [path, name + path.slice(folder.length + 1)])) }];
  });
}

/** The files in and below a script's folder that it imports or opens, each with its path from that folder. */
export function filesUsedBy(drop: DropIndex, script: string, text: string): [source: string, relative: string][] {
  const imports =
    text
      .match(/^.*\b(import|require|source)\b.*$/gm)
      ?.join("\n")
      .replace(/[./]/g, " ") ?? "";
  const folder = folderOf(script);
  const isUsed = (path: string): boolean => {
    const [stem] = splitExtension(baseName(path));
    const module = stem === "__init__" ? baseName(folderOf(path)) : stem;
    return text.includes(baseName(path)) || (companionFolderFor(path) === "scripts" && isMentioned(imports, [module]));
  };
  return drop
    .under(folder)
    .filter(
      (path) =>
        path !== script &&
        !/(^|\/)skills\//.test(path.slice(folder.length)) &&
        mayBeCopied(drop.files, path, folder) &&
        isUsed(path),
    )
    .map((path) => [path, relativePath(folder, path)]);
}
