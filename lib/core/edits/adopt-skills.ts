import { baseName, joinPath } from "../files/paths";
import { type Plugin, pluginOf } from "../plugin/plugin";
import { freeName, skillsFolder } from "../spec/skill-names";
import { listAt } from "../syntax/json";
import { applyEdits, type Edit, setManifest } from "./edit";
import { renameSkill, takenSkillNames } from "./skill-edits";

/** Adds the skills of other plugins, under a new name where one is taken. Nothing already there is replaced. */
export async function adoptSkills(plugin: Plugin, donors: readonly Plugin[]): Promise<Edit[]> {
  const taken = takenSkillNames(plugin);
  const edits: Edit[] = [];
  const entries = [...listAt(plugin.manifest, ["agentSkills"])];
  for (let donor of donors) {
    for (const { index } of donor.skills) {
      const skill = donor.skills.find((candidate) => candidate.index === index);
      if (!skill?.content) continue;
      const others = takenSkillNames(donor, skill);
      const name = freeName(baseName(skill.folder), (candidate) => taken.has(candidate) || others.has(candidate));
      const folder = joinPath(skillsFolder, name);
      taken.add(name);
      const number = name.slice(baseName(skill.folder).length + 1);
      if (folder !== skill.folder)
        donor = pluginOf(
          applyEdits(
            donor.project,
            await renameSkill(donor, skill, { name, title: `${skill.title} ${number}`.trim() }, skillsFolder),
          ),
        );
      entries.push({ folder: `./${folder}` });
    }
    for (const { file, content, companions } of donor.skills) {
      if (content)
        edits.push(
          { op: "write", file, content },
          ...companions.map((companion): Edit => ({ op: "write", file: companion.path, content: companion.content })),
        );
    }
  }
  return edits.length > 0 ? [...edits, setManifest(["agentSkills"], entries)] : [];
}
