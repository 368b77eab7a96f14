import type { FileTree } from "../files/content";
import { baseName, clashKey, freePath, isInside, joinPath, normalPath } from "../files/paths";
import { brokenReferences } from "../plugin/references";
import type { Skill } from "../plugin/skill";
import { companionFolderFor, isRefusedType, repairedPath } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import { respell } from "../syntax/mentions";
import { type Edit, writeText } from "./edit";

/** A way in which the instructions name a file, and the file of the package that is meant. */
export interface Pointer {
  readonly written: string;
  readonly source: string;
}

export const pluginRootPath = /\$\{?(?:CLAUDE_|CURSOR_)?(PLUGIN_ROOT|SKILL_DIR)\b}?(?:\/([\w./@-]*\w\/?))?/g;

/** Links and `${CLAUDE_PLUGIN_ROOT}` paths that miss, where the file that they mean can be found. */
export function strayPointers(skill: Skill, files: FileTree): Pointer[] {
  const broken = brokenReferences(skill);
  const own = new Map<string, string | undefined>();
  for (const { path } of broken.length > 0 ? skill.companions : []) {
    const key = clashKey(baseName(path));
    own.set(key, own.has(key) ? undefined : path);
  }
  const links = broken.map(({ target, path }) => ({
    written: target,
    source: [path, own.get(clashKey(baseName(path))), normalPath(target)].find((found) => found && files.has(found)),
  }));
  const rooted = Array.from(skill.document?.text.matchAll(pluginRootPath) ?? [], ([written, root, rest = ""]) => ({
    written,
    source: normalPath(joinPath(root === "SKILL_DIR" ? skill.folder : "", rest)),
  }));
  return [...links, ...rooted].flatMap(({ written, source }) => {
    const content = source === undefined ? undefined : files.get(source);
    const canShip = source && content && content.size <= limits.companionBytes && !isRefusedType(source);
    return canShip && !/(^|\/)\.env\b/.test(source) ? [{ written, source }] : [];
  });
}

/** Copies in each file that lies outside the skill, and points the instructions at where each file then is. */
export function bringInFiles(skill: Skill, files: FileTree, pointers: readonly Pointer[]): Edit[] {
  const taken = new Set(skill.companions.map(({ name }) => clashKey(name)));
  const held = new Map(skill.companions.map(({ name, content }) => [content, name]));
  const edits: Edit[] = [];
  const respellings = new Map<string, string>();
  for (const { written, source } of pointers) {
    const content = files.get(source);
    if (!content) continue;
    let name = isInside(source, skill.folder) ? source.slice(skill.folder.length + 1) : held.get(content);
    if (name === undefined) {
      const fileName =
        baseName(source) === skillFileName ? `${source.split("/").at(-2) ?? "skill"}.md` : baseName(source);
      name = freePath(joinPath(companionFolderFor(source), repairedPath(fileName)), (path) =>
        taken.has(clashKey(path)),
      );
      taken.add(clashKey(name));
      held.set(content, name);
      edits.push({ op: "write", file: joinPath(skill.folder, name), content });
    }
    respellings.set(written, name);
  }
  return [...edits, writeText(skill.file, respell(skill.document?.text ?? "", respellings))];
}
