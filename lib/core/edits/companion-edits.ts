import { memoize } from "../files/memoize";
import { baseName, clashKey, folderOf, isInside, joinPath } from "../files/paths";
import { Refusal } from "../files/refusal";
import type { Plugin } from "../plugin/plugin";
import { bodyOf, type Companion, type Skill } from "../plugin/skill";
import { skillFileName } from "../spec/skill-names";
import { type FileMove, isMentioned, respell, type Respellings, respellingsFor } from "../syntax/mentions";
import { withLineEnds } from "../syntax/positions";
import type { Edit } from "./edit";
import { setSkillBody } from "./skill-edits";
import { rewriteTexts, skillFiles } from "./update-mentions";

/** Whether a name inside a skill would collide with a file or a folder on some file system. */
export function isCompanionNameTaken({ companions }: Skill, name: string, except?: Companion): boolean {
  const wanted = clashKey(name);
  const names = [skillFileName, ...companions.filter((other) => other !== except).map((other) => other.name)];
  return names.map(clashKey).some((taken) => taken === wanted || isInside(taken, wanted) || isInside(wanted, taken));
}

const nameCounts = memoize((companions: readonly Companion[]) => {
  const counts = new Map([[skillFileName, 1]]);
  for (const { name } of companions) counts.set(baseName(name), (counts.get(baseName(name)) ?? 0) + 1);
  return counts;
});

function hasUniqueName({ companions }: Skill, { name }: Companion): boolean {
  return nameCounts(companions).get(baseName(name)) === 1;
}

/** Points every mention of each file at its new name. The files themselves stay where they are. */
export function redirectMentions(
  plugin: Plugin,
  skill: Skill,
  newNames: ReadonlyMap<Companion, string>,
): Promise<Edit[]> {
  const moves = Array.from(newNames, ([companion, name]): FileMove => ({
    from: companion.path,
    to: joinPath(skill.folder, name),
    skillFolder: skill.folder,
    nameIsUnique: hasUniqueName(skill, companion),
  }));
  // From another skill, only instructions that name this one's folder can lead here. Long data files there are not read.
  const readers = skillFiles(plugin).filter(
    ([path, { text }]) =>
      isInside(path, skill.folder) || (/\.md$/i.test(path) && text?.includes(`${baseName(skill.folder)}/`)),
  );
  const byFolder = new Map<string, Respellings>();
  return rewriteTexts(readers, (text, reader) => {
    const respellings =
      byFolder.get(folderOf(reader)) ?? new Map(moves.flatMap((move) => respellingsFor(reader, move)));
    byFolder.set(folderOf(reader), respellings);
    return respell(text, respellings);
  });
}

export async function renameCompanion(
  plugin: Plugin,
  skill: Skill,
  companion: Companion,
  name: string,
): Promise<Edit[]> {
  if (name === companion.name) return [];
  if (isCompanionNameTaken(skill, name, companion)) throw new Refusal("name-taken", name);
  return [
    ...(await redirectMentions(plugin, skill, new Map([[companion, name]]))),
    { op: "move", from: companion.path, to: joinPath(skill.folder, name) },
  ];
}

export function isCompanionMentioned(skill: Skill, companion: Companion): boolean {
  const { name } = companion;
  const spellings = hasUniqueName(skill, companion) && folderOf(name) ? [name, baseName(name)] : [name];
  return isMentioned(skill.document?.text ?? "", spellings);
}

/** Adds a line under a heading of the instructions, which is made at their end if they lack it. */
export function addLineUnderHeading(skill: Skill, heading: string, line: string): Edit[] {
  const lines = withLineEnds(bodyOf(skill), "\n").trimEnd().split("\n");
  const start = lines.lastIndexOf(`## ${heading}`);
  if (start < 0) return setSkillBody(skill, `${lines.join("\n")}\n\n## ${heading}\n\n${line}\n`.replace(/^\n+/, ""));
  const next = lines.findIndex((text, index) => index > start && /^#{1,2} /.test(text));
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((text) => text.trim());
  const added = last === start ? ["", line] : [line];
  return setSkillBody(skill, `${lines.toSpliced(last + 1, 0, ...added).join("\n")}\n`);
}
