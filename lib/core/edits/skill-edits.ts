import { textContent } from "../files/content";
import { baseName, clashKey, folderOf, isInside, joinPath } from "../files/paths";
import { Refusal } from "../files/refusal";
import type { Plugin } from "../plugin/plugin";
import { listedFolder, type Skill, titleField } from "../plugin/skill";
import { freeName, isSkillName, nameFromTitle, skillFileName, skillsFolder, titleFromName } from "../spec/skill-names";
import { printYaml, withBody } from "../syntax/edit-frontmatter";
import { fieldText } from "../syntax/frontmatter";
import { isObject, listAt, textAt } from "../syntax/json";
import { respell } from "../syntax/mentions";
import { type Edit, setManifest, writeText } from "./edit";
import { appendEntry, removeEntries } from "./manifest-edits";
import { rewriteTexts, skillFiles } from "./update-mentions";

export interface SkillNaming {
  readonly title: string;
  readonly name: string;
}

/** Names that a skill cannot have, because another skill or another folder has them. */
export function takenSkillNames({ skills, files }: Plugin, except?: Skill): Set<string> {
  const folders = [...files.keys()].flatMap((path) => /^skills\/[^/]+(?=\/)/.exec(path)?.[0] ?? []);
  const others = [...folders, ...skills.map(({ folder }) => folder)].filter((folder) => folder !== except?.folder);
  return new Set(others.map((folder) => clashKey(baseName(folder))));
}

export function freeSkillName(plugin: Plugin, name: string, except?: Skill): string {
  const taken = takenSkillNames(plugin, except);
  return freeName(name, (candidate) => taken.has(candidate));
}

/** All of a new SKILL.md that comes before its instructions. */
export function newSkillHeader({ title, name }: SkillNaming, description: string): string {
  const fields = { name, description, ...(title !== titleFromName(name) && { metadata: { title } }) };
  return `---\n${printYaml(fields)}---\n\n`;
}

export function addSkill(plugin: Plugin, { title, name }: SkillNaming): Edit[] {
  const folder = joinPath(skillsFolder, name);
  if (takenSkillNames(plugin).has(name)) throw new Refusal("name-taken", name);
  return [
    writeText(joinPath(folder, skillFileName), newSkillHeader({ title, name }, "")),
    appendEntry(plugin, "agentSkills", { folder: `./${folder}` }),
  ];
}

export function setSkillDescription({ file }: Skill, description: string): Edit[] {
  return [{ op: "set-field", file, path: ["description"], value: description }];
}

export function setSkillBody({ file, document }: Skill, body: string): Edit[] {
  if (!document) throw new Refusal("source-broken", file);
  return [{ op: "write", file, content: textContent(withBody(document.text, body)) }];
}

/** The title is stored only when the name does not already spell it. */
function setNaming({ document }: Skill, file: string, { title, name }: SkillNaming): Edit[] {
  const fields = document?.frontmatter?.fields;
  if (!fields) return [];
  const setName: Edit = { op: "set-field", file, path: ["name"], value: name };
  const { metadata } = fields;
  // Metadata that is not a mapping is someone's data all the same, and stays.
  if (metadata !== undefined && metadata !== null && !isObject(metadata)) return [setName];
  if (title !== titleFromName(name)) return [setName, { op: "set-field", file, path: titleField, value: title }];
  const titleAlone = Object.keys(metadata ?? {}).join() === "title";
  return [setName, { op: "set-field", file, path: titleAlone ? ["metadata"] : titleField }];
}

/** Changes the folder, the name, the manifest entry and every mention together. */
export async function renameSkill(
  plugin: Plugin,
  skill: Skill,
  naming: SkillNaming,
  parent = folderOf(skill.folder),
): Promise<Edit[]> {
  const { name } = naming;
  const folder = joinPath(parent, name);
  const oldName = baseName(skill.folder);
  if (name !== oldName && takenSkillNames(plugin, skill).has(name)) throw new Refusal("name-taken", name);
  if (folder === skill.folder) return setNaming(skill, skill.file, naming);

  const paths = new Map([
    [`${skill.folder}/`, `${folder}/`],
    [`../${oldName}/`, `../${name}/`],
  ]);
  const mentions = await rewriteTexts(skillFiles(plugin), (text, path) =>
    respellSkill(text, path, paths, oldName, name),
  );
  const moves = [...plugin.files.keys()]
    .filter((path) => isInside(path, skill.folder))
    .map((from): Edit => ({ op: "move", from, to: folder + from.slice(skill.folder.length) }));
  const entries = entriesOf(plugin, [skill]).map((index) => {
    const path = ["agentSkills", index, "folder"];
    return setManifest(path, textAt(plugin.manifest, path)?.startsWith("./") ? `./${folder}` : folder);
  });
  if (!plugin.manifest) throw new Refusal("source-broken", plugin.manifestFile.path);
  return [...mentions, ...moves, ...entries, ...setNaming(skill, joinPath(folder, skillFileName), naming)];
}

/** Moves a skill to the name that its frontmatter gives, if that is valid and free. */
export async function followName(plugin: Plugin, index: number): Promise<Edit[]> {
  const skill = plugin.skills.find((candidate) => candidate.index === index);
  const name = skill?.name ?? "";
  if (!skill || !plugin.manifest || !isSkillName(name) || takenSkillNames(plugin).has(name)) return [];
  const title = fieldText(skill.document?.frontmatter, titleField) ?? titleFromName(name);
  return renameSkill(plugin, skill, { name, title });
}

function respellSkill(text: string, path: string, paths: Map<string, string>, from: string, to: string): string {
  let result = text;
  for (const [old, now] of paths) {
    result = result.replaceAll(old, (found, offset: number, whole: string) =>
      /[\w-]/.test(whole[offset - 1] ?? "") ? found : now,
    );
  }
  if (!/\.md$/i.test(path)) return result;
  // "review" in backticks may be anything; "contract-review" is the skill.
  const isDistinctive = from.includes("-");
  const named = isDistinctive ? [`\`${from}\``, `**${from}**`, `${from} skill`] : [`\`${from}\` skill`];
  return respell(result, new Map(named.map((mention) => [mention, mention.replace(from, to)])));
}

function entriesOf({ manifest }: Plugin, skills: readonly Skill[]): number[] {
  const folders = new Set<string | undefined>(skills.map(({ folder }) => folder));
  return listAt(manifest, ["agentSkills"]).flatMap((entry, index) => (folders.has(listedFolder(entry)) ? [index] : []));
}

/** The copy comes last in the list. */
export function duplicateSkill(plugin: Plugin, skill: Skill, title: string): Edit[] {
  const name = freeSkillName(plugin, `${nameFromTitle(baseName(skill.folder)) || "skill"}-copy`);
  const folder = joinPath(skillsFolder, name);
  const file = joinPath(folder, skillFileName);
  const copies = [...skill.companions, { name: skillFileName, content: skill.content }].flatMap(
    ({ name, content }): Edit[] => (content ? [{ op: "write", file: joinPath(folder, name), content }] : []),
  );
  return [
    ...copies,
    ...setNaming(skill, file, { title, name }),
    appendEntry(plugin, "agentSkills", { folder: `./${folder}` }),
  ];
}

export function removeSkills(plugin: Plugin, skills: readonly Skill[]): Edit[] {
  const files = skills.flatMap(({ file, companions }) => [file, ...companions.map(({ path }) => path)]);
  return [
    ...removeEntries(plugin, "agentSkills", entriesOf(plugin, skills)),
    ...files.map((file): Edit => ({ op: "remove", file })),
  ];
}

export function swapSkills({ manifest }: Plugin, a: Skill, b: Skill): Edit[] {
  const entries = listAt(manifest, ["agentSkills"]);
  return [
    setManifest(["agentSkills", a.index], entries[b.index] ?? null),
    setManifest(["agentSkills", b.index], entries[a.index] ?? null),
  ];
}
