import { writeText } from "../edits/edit";
import { isUnsafeName } from "../files/archive";
import { type Content, textContent } from "../files/content";
import { baseName, folderOf, isInside, joinPath, pathWithin, splitExtension } from "../files/paths";
import { readText } from "../files/read-content";
import { isSettingsFile } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { freeName, isSkillName, nameFromTitle, skillFileName, skillsFolder } from "../spec/skill-names";
import { proseOnly } from "../syntax/code-fences";
import { setFrontmatterField } from "../syntax/edit-frontmatter";
import { fieldText, parseSkillDocument } from "../syntax/frontmatter";
import { isObject } from "../syntax/json";
import { reworded, rewordedCommand } from "../syntax/other-hosts";
import { repairFrontmatter } from "../syntax/repair-frontmatter";
import { shortened } from "../syntax/shorten";
import type { DropIndex } from "./drop-index";
import type { FoundPlugin, FoundSkill } from "./found-plugin";
import { gatherSharedFiles } from "./gather-shared-files";
import type { Workbench } from "./workbench";

/** Settings that changed how a skill behaved, and that Cowork will not act on. */
const behaviouralKeys = ["allowed-tools", "disable-model-invocation", "context", "agent", "hooks", "model", "paths"];

/** Puts each skill and command into the package, and gives their folders. */
export async function convertSkills(
  bench: Workbench,
  drop: DropIndex,
  found: FoundPlugin,
  chosen: ReadonlySet<string> | undefined,
  /** For an export on its way back: the folders that its skills had, and their texts are left as they are. */
  earlierFolders: readonly string[] | undefined,
): Promise<string[]> {
  const taken = new Set<string>();
  const folderFor = (name: string): string =>
    earlierFolders?.find((folder) => baseName(folder) === name && !isUnsafeName(folder)) ??
    joinPath(skillsFolder, name);
  const skillNames = new Set<string>();
  for (const skill of found.skills) {
    const { file, kind } = skill;
    const companions = kind === "folder" ? companionsOf(drop, found, file) : [];
    if (chosen && !chosen.has(file)) {
      for (const path of [file, ...companions]) bench.explain(path, { why: "notChosen" });
      continue;
    }
    const original = drop.files.get(file);
    const text = original && (await readText(original));
    const wanted = nameOf(skill, text ?? "", found.name);
    if (kind === "command" && skillNames.has(wanted)) {
      bench.explain(file, { why: "commandHasSkill", args: { name: wanted } });
      continue;
    }
    const name = freeName(wanted, (candidate) => taken.has(candidate));
    taken.add(name);
    if (kind !== "command") skillNames.add(name);

    const folder = folderFor(name);
    const home = folderOf(file);
    const within = (path: string): string => pathWithin(path, home);
    const kept = companions.filter((path) => !isSettingsFile(within(path)));
    if (kind === "command") bench.explain(file, { why: "commandToSkill", args: { name } });
    const output = joinPath(folder, skillFileName);
    bench.take([
      { source: file, output, content: held(original, text) },
      ...kept.map((source) => ({ source, output: joinPath(folder, within(source)) })),
    ]);
    if (text === undefined || earlierFolders) continue;
    const adapted = adapt(bench, skill, text, name);
    if (adapted !== text) bench.apply([writeText(output, adapted)]);
    const placed = new Map([[file, skillFileName], ...kept.map((path) => [path, within(path)] as const)]);
    await gatherSharedFiles(
      bench,
      folder,
      { files: drop.files, pluginRoot: found.root, skillHome: home, placed },
      found.agents,
      drop,
    );
  }
  return Array.from(taken, folderFor);
}

/** A long command was not known to be a file that is parsed. */
const held = (content: Content | undefined, text: string | undefined): Content | undefined =>
  content?.text === undefined && text !== undefined ? textContent(text) : content;

/** A skill at the root of its plugin does not hold the plugin's own parts. */
function companionsOf(drop: DropIndex, { root, format, manifestFiles }: FoundPlugin, file: string): string[] {
  const home = folderOf(file);
  const isPluginPart = (path: string): boolean =>
    home === root &&
    format !== "skills" &&
    (manifestFiles.includes(path) ||
      ["skills", "commands", "agents", "hooks", "rules"].some((part) => isInside(path, joinPath(root, part))));
  return drop.under(home).filter((path) => path !== file && !isPluginPart(path));
}

/** The frontmatter's name if it is valid, else the folder's or file's, else the nearest spelling of either. */
function nameOf({ file, kind }: FoundSkill, text: string, pluginName: string): string {
  const own =
    kind === "folder" ? baseName(folderOf(file)) : splitExtension(file.replace(/^(.*\/)?commands\/|^.*\//, ""))[0];
  const stated = fieldText(parseSkillDocument(repairFrontmatter(text, "") ?? text).frontmatter, ["name"])?.trim() ?? "";
  const candidates = kind === "command" ? [nameFromTitle(own), stated] : [stated, own];
  return candidates.find(isSkillName) ?? [...candidates, pluginName].map(nameFromTitle).find(Boolean) ?? "skill";
}

/** What needs the source to be known. All else is left to the rules' own fixes. */
function adapt(bench: Workbench, { file: source, kind }: FoundSkill, original: string, name: string): string {
  let text = original;
  const change = (next: string | undefined, why: string, args?: Record<string, string>): void => {
    if (next === undefined || next === text) return;
    text = next;
    bench.explain(source, { why, args });
  };
  change(repairFrontmatter(text, name), "fixed.repairHeader");
  const { frontmatter, bodyStart } = parseSkillDocument(text);
  if (!frontmatter) return text;

  const body = text.slice(bodyStart);
  const plain = reworded(kind === "command" ? rewordedCommand(body) : body, "arguments").replace(
    /@\$[1-9]\b/g,
    "the file or text that the user gave",
  );
  change(text.slice(0, bodyStart) + plain, "argumentsReworded");
  const home = baseName(folderOf(source));
  if (kind === "folder" && home) change(respellFolder(text, `skills/${home}/`, `skills/${name}/`), "linksRewritten");

  const stated = fieldText(frontmatter, ["name"])?.trim();
  if (stated !== name)
    change(setFrontmatterField(text, ["name"], name), stated ? "fixed.useName" : "nameAdded", { name });
  const { metadata = {} } = frontmatter.fields;
  // A name in words, or in another script, lives on as the title.
  if (stated && !isSkillName(stated) && isObject(metadata) && !metadata.title)
    text = setFrontmatterField(text, ["metadata", "title"], stated) ?? text;
  if (!fieldText(frontmatter, ["description"])?.trim())
    change(setFrontmatterField(text, ["description"], openingOf(plain)), "descriptionFromText");
  const relied = behaviouralKeys.filter((key) => frontmatter.fields[key]);
  if (relied.length > 0) bench.explain(source, { why: "reliedOn", args: { name: relied.join(", ") } });
  return text;
}

/** A path from the plugin's root variable is left for the step that copies shared files. */
function respellFolder(text: string, from: string, to: string): string {
  return text.replaceAll(from, (found, offset: number) => (/[\w/-]/.test(text[offset - 1] ?? "") ? found : to));
}

function openingOf(body: string): string {
  const start = proseOnly(body.slice(0, 5_000));
  const opening = /^[\p{L}*].*(?:\r?\n\p{L}.*)*/mu.exec(start)?.[0] ?? /[\p{L}].*/u.exec(start)?.[0] ?? "";
  return shortened(opening.replace(/[\s*]+/g, " ").trim(), limits.skillDescription / 2);
}
