import { baseName, folderOf, isInside, joinPath, pathWithin } from "../files/paths";
import { skillFileName } from "../spec/skill-names";
import { isObject, type JsonObject } from "../syntax/json";
import { declaredPaths, type DropIndex } from "./drop-index";
import type { FoundSkill, SourceFormat } from "./found-plugin";

export const isSkillFile = (path: string): boolean => /^skill\.md$/i.test(baseName(path));

/** The SKILL.md files among the paths that are not inside another's skill. */
export function outermostSkills(paths: readonly string[]): string[] {
  // Of SKILL.md and skill.md in one folder, the first in sorted order is the right one.
  const byFolder = new Map(
    paths
      .filter(isSkillFile)
      .toReversed()
      .map((path) => [folderOf(path), path]),
  );
  const hasSkillAbove = (folder: string): boolean =>
    folder !== "" && (byFolder.has(folderOf(folder)) || hasSkillAbove(folderOf(folder)));
  return [...byFolder].flatMap(([folder, path]) => (hasSkillAbove(folder) ? [] : [path])).toReversed();
}

const filesAt = (drop: DropIndex, path: string): readonly string[] =>
  drop.files.has(path) ? [path] : drop.under(path);

/** The Markdown files in a default folder, and wherever the manifest's key of that name adds. */
export function markdownOf(
  drop: DropIndex,
  root: string,
  listing: JsonObject,
  key: "commands" | "agents",
  isSelection = false,
): string[] {
  const paths = [...(isSelection ? [] : [joinPath(root, key)]), ...declaredPaths(root, listing[key])].flatMap((path) =>
    filesAt(drop, path),
  );
  return [...new Set(paths)].filter(
    (path) => /\.(md|mdc|markdown)$/i.test(path) && !/^readme\./i.test(baseName(path)) && !isSkillFile(path),
  );
}

interface Search {
  readonly root: string;
  readonly format: SourceFormat;
  readonly listing: JsonObject;
  /** Its marketplace entry picks some skills from a folder that several plugins share. */
  readonly isSelection: boolean;
  /** The roots of plugins that lie inside this one. */
  readonly innerRoots: readonly string[];
}

export function findSkills(drop: DropIndex, { root, format, listing, isSelection, innerRoots }: Search): FoundSkill[] {
  const extensions = isObject(listing.extensions) ? Object.values(listing.extensions).filter(isObject) : [];
  const declared = [
    ...declaredPaths(root, listing.skills),
    ...extensions.flatMap(({ skills }) => declaredPaths(root, skills).map((path) => nearestUp(drop, root, path))),
  ];
  const replacesDefault = isSelection || (listing.skills !== undefined && format === "openPlugin");
  const isOwn = (path: string): boolean => !innerRoots.some((inner) => isInside(path, inner));
  const places = [...(replacesDefault ? [] : [joinPath(root, "skills")]), ...declared];
  let files = places.flatMap((place) =>
    outermostSkills(filesAt(drop, place).filter((path) => isOwn(path) || place !== root)),
  );
  // A plugin that keeps its skills at its root, or in a place of its own choosing.
  if (files.length === 0 && !isSelection) files = outermostSkills(drop.under(root).filter(isOwn));
  const atRoot = replacesDefault ? [] : [joinPath(root, skillFileName)].filter((path) => drop.files.has(path));
  const skills = [...new Set([...files, ...atRoot])];
  const isCompanion = (path: string): boolean =>
    skills.some((file) => folderOf(file) !== root && isInside(path, folderOf(file)));
  const commands = markdownOf(drop, root, listing, "commands", isSelection);
  return [
    ...skills.map((file) => ({ file, kind: "folder" as const })),
    ...commands.filter((file) => !isCompanion(file)).map((file) => ({ file, kind: "command" as const })),
  ];
}

/** Some plugins list skills that live at the root of the repository, above their own folder. */
function nearestUp(drop: DropIndex, root: string, path: string): string {
  const within = pathWithin(path, root);
  for (let folder = root; ; folder = folderOf(folder)) {
    if (filesAt(drop, joinPath(folder, within)).length > 0) return joinPath(folder, within);
    if (!folder) return path;
  }
}
