import type { FileTree } from "../files/content";
import { groupBy } from "../files/group-by";
import { baseName, clashKey, folderOf, freePath, joinPath, normalPath, pathWithin, relativePath } from "../files/paths";
import type { Skill } from "../plugin/skill";
import { companionFolderFor, isRefusedType, isSettingsFile, repairedPath } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import { type FileReference, fileReferences } from "../syntax/markdown";
import { respell } from "../syntax/mentions";
import { type Edit, writeText } from "./edit";

/** Where to look for the files that a skill points at: its own package, or the source that it is converted from. */
export interface Surroundings {
  readonly files: FileTree;
  readonly pluginRoot: string;
  /** The skill's folder among `files`. */
  readonly skillHome: string;
  /** The name in the skill of each file that it already holds, by its path among `files`. Grows as files are copied. */
  readonly placed: Map<string, string>;
}

/** A file of the skill that points at others. */
export interface Reader {
  /** Its name in the skill. */
  readonly name: string;
  readonly text: string;
  /** The folder among the surrounding files from which its links were written. */
  readonly home: string;
  readonly references?: readonly FileReference[];
}

/** A way in which a text names a file, and the file that is meant. */
export interface Pointer {
  readonly written: string;
  readonly source: string;
  readonly isLink?: boolean;
}

export function ownSurroundings({ folder, file, companions }: Skill, files: FileTree): Surroundings {
  const placed = new Map([[file, skillFileName], ...companions.map(({ path, name }) => [path, name] as const)]);
  return { files, pluginRoot: "", skillHome: folder, placed };
}

const rootedPath = /\$\{?(?:CLAUDE_|CURSOR_)?(PLUGIN_ROOT|SKILL_DIR)\b}?\/([\w./@-]*\w)/g;

/** Links and `${CLAUDE_PLUGIN_ROOT}` paths that miss, where the file that they mean can be found. */
export function strayPointers({ files, pluginRoot, skillHome, placed }: Surroundings, reader: Reader): Pointer[] {
  const names = new Set(placed.values());
  const byBaseName = groupBy(placed.keys(), (path) => clashKey(baseName(path)));
  const links = (reader.references ?? (/\.md$/i.test(reader.name) ? fileReferences(reader.text) : []))
    .filter(
      ({ target }) => ![folderOf(reader.name), ""].some((folder) => names.has(normalPath(joinPath(folder, target)))),
    )
    .map(({ target, isLink }) => {
      const [namesake, another] = byBaseName.get(clashKey(baseName(target))) ?? [];
      const from = (folder: string): string => normalPath(joinPath(folder, target));
      const candidates = [
        from(reader.home),
        from(skillHome),
        from(pluginRoot),
        ...(namesake && !another ? [namesake] : []),
      ];
      return { written: target, isLink, source: candidates.find((path) => files.has(path)) ?? "" };
    });
  const rooted = Array.from(reader.text.matchAll(rootedPath), ([written, root, rest = ""]) => ({
    written,
    source: normalPath(joinPath(root === "SKILL_DIR" ? skillHome : pluginRoot, rest)),
  }));
  return [...links, ...rooted].filter(({ source }) => placed.has(source) || mayBeCopied(files, source, pluginRoot));
}

export function mayBeCopied(files: FileTree, path: string, pluginRoot: string): boolean {
  const size = files.get(path)?.size ?? Infinity;
  // The plugin itself may lie in a hidden folder.
  const within = pathWithin(path, pluginRoot);
  const holdsSettings =
    path.endsWith(".json") && /"(mcpServers|headers|oauth|env)"\s*:/.test(files.get(path)?.text ?? "");
  return !holdsSettings && size <= limits.companionBytes && !isRefusedType(path) && !isSettingsFile(within);
}

/** Copies a file into the skill unless it is there, and gives its name there. */
export function placeFile(
  { folder }: Pick<Skill, "folder">,
  { files, placed }: Surroundings,
  source: string,
  edits: Edit[],
  wanted?: string,
): string {
  const [known, content] = [placed.get(source), files.get(source)];
  if (known !== undefined || !content) return known ?? source;
  const taken = new Set(Array.from(placed.values(), clashKey));
  const fileName =
    baseName(source) === skillFileName ? `${baseName(folderOf(source)) || "skill"}.md` : baseName(source);
  const name = freePath(repairedPath(wanted ?? joinPath(companionFolderFor(source), fileName)), (path) =>
    taken.has(clashKey(path)),
  );
  placed.set(source, name);
  edits.push({ op: "write", file: joinPath(folder, name), content });
  return name;
}

/** Copies in each file that lies outside the skill, and points the text at where each file then is. */
export function bringInFiles(
  skill: Pick<Skill, "folder">,
  around: Surroundings,
  reader: Reader,
  pointers: readonly Pointer[],
): { edits: Edit[]; text: string } {
  const edits: Edit[] = [];
  const respellings = new Map<string, string>();
  for (const { written, source, isLink } of pointers) {
    const name = placeFile(skill, around, source, edits);
    respellings.set(written, isLink ? relativePath(folderOf(reader.name), name) : name);
  }
  // What is left of these leads to a folder of the skill itself.
  const ownFolder = relativePath(around.pluginRoot, around.skillHome);
  const text = respell(reader.text, respellings)
    .replace(/\$\{?CLAUDE_SKILL_DIR\b}?\//g, "")
    .replaceAll(`\${CLAUDE_PLUGIN_ROOT}/${ownFolder}/`, "");
  return {
    edits: text === reader.text ? edits : [...edits, writeText(joinPath(skill.folder, reader.name), text)],
    text,
  };
}
