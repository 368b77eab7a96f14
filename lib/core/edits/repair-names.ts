import { baseName, clashKey, folderOf, freePath, isLitter, joinPath } from "../files/paths";
import type { Plugin } from "../plugin/plugin";
import type { Companion, Skill } from "../plugin/skill";
import { repairedPath } from "../spec/companion-names";
import { skillFileName } from "../spec/skill-names";
import { redirectMentions } from "./companion-edits";
import type { Edit } from "./edit";

/** The name that Cowork takes for a file. A SKILL.md inside a skill is named after its folder. */
export function repairedName({ name }: Companion): string {
  const folder = folderOf(name);
  return repairedPath(baseName(name) === skillFileName ? joinPath(folder, `${baseName(folder)}.md`) : name);
}

/** Gives each file its repaired name, or the next free one, and updates every mention. Litter is dropped instead. */
export async function repairNames(plugin: Plugin, skill: Skill, companions: readonly Companion[]): Promise<Edit[]> {
  const taken = new Set([skillFileName, ...skill.companions.map(({ name }) => name)].map(clashKey));
  const newNames = new Map<Companion, string>();
  for (const companion of companions.filter(({ name }) => !isLitter(name))) {
    const name = freePath(repairedName(companion), (path) => taken.has(clashKey(path)));
    taken.add(clashKey(name));
    newNames.set(companion, name);
  }
  return [
    ...(await redirectMentions(plugin, skill, newNames)),
    ...companions.map((companion): Edit => {
      const name = newNames.get(companion);
      return name
        ? { op: "move", from: companion.path, to: joinPath(skill.folder, name) }
        : { op: "remove", file: companion.path };
    }),
  ];
}
