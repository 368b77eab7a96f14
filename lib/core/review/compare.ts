import { type Content, type FileTree, textContent } from "../files/content";
import { comparePaths, isInside } from "../files/paths";
import type { Project } from "../files/project";
import type { Connector } from "../plugin/connector";
import { skillDocumentOf } from "../plugin/parsed-file";
import { type Plugin, pluginOf } from "../plugin/plugin";
import { bodyOf, type Skill } from "../plugin/skill";
import type { Args } from "../rules/finding";
import { compareVersions } from "../spec/package-versions";
import { skillFileName } from "../spec/skill-names";
import { printYaml } from "../syntax/edit-frontmatter";
import { printJson } from "../syntax/edit-json";
import { isObject, type Json, type JsonObject, parseJson, sameJson, textAt } from "../syntax/json";
import { type FileChange, fileChanges } from "./file-changes";
import { isScript, safetyOf } from "./safety";

export type DifferenceKind =
  | "sameApp"
  | "otherApp"
  | "versionRaised"
  | "versionSame"
  | "versionLower"
  | "unchanged"
  | "publisher"
  | "hostAdded"
  | "signIn"
  | "registration"
  | "address"
  | "connectorAdded"
  | "connectorRemoved"
  | "toolUnasked"
  | "scriptAdded"
  | "scriptChanged"
  | "scriptRemoved"
  | "capability"
  | "unseenAdded"
  | "secretAdded"
  | "skillAdded"
  | "skillRemoved"
  | "skillRenamed"
  | "skillChanged";

export interface Difference {
  readonly kind: DifferenceKind;
  readonly args?: Args;
}

export interface Comparison {
  /** What an approver must know, the weightiest first. */
  readonly differences: readonly Difference[];
  /** Instructions first. */
  readonly changes: readonly FileChange[];
}

/** Line ends and the order of keys are not changes. */
export async function compare(earlier: Project, later: Project): Promise<Comparison> {
  const [before, after] = [pluginOf(earlier), pluginOf(later)];
  const pairs = pairSkills(before.skills, after.skills);
  const renamed = [...pairs].filter(([old, now]) => old.folder !== now.folder);
  const newPathOf = (path: string): string => {
    const [old, now] = renamed.find(([{ folder }]) => isInside(path, folder)) ?? [];
    return old && now ? now.folder + path.slice(old.folder.length) : path;
  };
  const changes = await fileChanges(comparable(before.files), comparable(after.files), newPathOf);
  const isInstructions = ({ path }: FileChange): number => Number(path.endsWith(`/${skillFileName}`));
  return {
    differences: [
      ...identity(before, after, changes.length > 0),
      ...reach(before, after),
      ...connectorDifferences(before.connectors, after.connectors),
      ...changes.flatMap(scriptDifference),
      ...skillDifferences(before.skills, after.skills, pairs, changes),
    ],
    changes: changes.sort((a, b) => isInstructions(b) - isInstructions(a)),
  };
}

function sorted(value: Json): Json {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .sort(([a], [b]) => comparePaths(a, b))
      .map(([key, child]) => [key, sorted(child)]),
  );
}

function comparable(files: FileTree): FileTree {
  const canonical = (path: string, content: Content): Content => {
    const value = path.endsWith(".json") && content.text !== undefined ? parseJson(content.text).value : undefined;
    if (value !== undefined) return textContent(printJson(sorted(value)));
    const document = path.endsWith(`/${skillFileName}`) ? skillDocumentOf(content) : undefined;
    if (!document?.frontmatter) return content;
    const { text, frontmatter, bodyStart } = document;
    // A comment is no field, but the agent may read it all the same.
    const comments = text.slice(frontmatter.span.start, frontmatter.span.end).match(/^\s*#.*/gm) ?? [];
    const header =
      printYaml(sorted(frontmatter.fields) as JsonObject) + comments.map((line) => `${line.trim()}\n`).join("");
    return textContent(`---\n${header}---\n\n${text.slice(bodyStart)}`);
  };
  return new Map(Array.from(files, ([path, content]) => [path, canonical(path, content)]));
}

/** Each earlier skill with the later one in its folder or, failing that, with one that shares most of its words. */
function pairSkills(before: readonly Skill[], after: readonly Skill[]): Map<Skill, Skill> {
  const unpaired = new Map(after.map((skill) => [skill.folder, skill]));
  const pairs = new Map<Skill, Skill>();
  const pair = (old: Skill, now: Skill | undefined): void =>
    void (now && pairs.set(old, now) && unpaired.delete(now.folder));
  for (const old of before) pair(old, unpaired.get(old.folder));

  const phrasesOf = (skill: Skill): Set<string> =>
    new Set(`${skill.description}\n${bodyOf(skill)}`.slice(0, 50_000).match(/\S+(?: \S+){0,2}/g));
  const candidates = new Map([...unpaired.values()].slice(0, 50).map((skill) => [skill, phrasesOf(skill)]));
  for (const old of before.filter((skill) => !pairs.has(skill)).slice(0, 50)) {
    const phrases = [...phrasesOf(old)];
    const likeness = (other: Set<string>): number =>
      phrases.filter((phrase) => other.has(phrase)).length / Math.max(phrases.length, other.size);
    const [best] = [...candidates]
      .filter(([skill]) => unpaired.has(skill.folder))
      .map(([skill, other]) => ({ skill, likeness: likeness(other) }))
      .sort((a, b) => b.likeness - a.likeness);
    if (best && best.likeness > 0.5) pair(old, best.skill);
  }
  return pairs;
}

function identity(before: Plugin, after: Plugin, hasChanges: boolean): Difference[] {
  const both = (...path: string[]): { from: string; to: string } => ({
    from: textAt(before.manifest, path) ?? "",
    to: textAt(after.manifest, path) ?? "",
  });
  const [id, version, publisher] = [both("id"), both("version"), both("developer", "name")];
  const order = compareVersions(version.to, version.from);
  return [
    { kind: id.to !== "" && id.from.toLowerCase() === id.to.toLowerCase() ? "sameApp" : "otherApp" },
    {
      kind: !hasChanges ? "unchanged" : order > 0 ? "versionRaised" : order < 0 ? "versionLower" : "versionSame",
      args: version,
    },
    ...(publisher.from === publisher.to ? [] : [{ kind: "publisher" as const, args: publisher }]),
  ];
}

/** What the later package can reach or hide that the earlier could not. */
function reach(before: Plugin, after: Plugin): Difference[] {
  const [old, now] = [safetyOf(before), safetyOf(after)];
  const added = <Item>(of: (safety: typeof old) => readonly Item[], keyOf: (item: Item) => string): Item[] => {
    const known = new Set(of(old).map(keyOf));
    return of(now).filter((item) => !known.has(keyOf(item)));
  };
  return [
    // A host that was only linked in the listing is new once the plugin itself names it.
    ...added(
      ({ hosts }) => hosts,
      ({ host, use }) => `${host} ${use === "listing"}`,
    )
      .filter(({ host, use }) => use !== "listing" || !old.hosts.some((other) => other.host === host))
      .map(({ host, use }): Difference => ({ kind: "hostAdded", args: { name: host, use } })),
    ...added(
      ({ secrets }) => secrets,
      ({ at, hint }) => `${at.file} ${hint}`,
    ).map(({ at }): Difference => ({ kind: "secretAdded", args: { name: at.file } })),
    ...added(
      ({ unseen }) => unseen,
      ({ text }) => text.replaceAll("\r", ""),
    ).map(({ at, text }): Difference => ({ kind: "unseenAdded", args: { name: at.file, text } })),
    ...added(
      ({ capabilities }) => capabilities,
      ({ key, value }) => key + JSON.stringify(sorted(value)),
    ).map(({ key }): Difference => ({ kind: "capability", args: { name: key } })),
    ...added(
      ({ unaskedTools }) => unaskedTools,
      ({ connector, tool }) => `${connector.id} ${tool.name}`,
    ).map(({ tool }): Difference => ({ kind: "toolUnasked", args: { name: tool.name } })),
  ];
}

function connectorDifferences(before: readonly Connector[], after: readonly Connector[]): Difference[] {
  const unpaired = new Set(before);
  const differences = after.flatMap((now): Difference[] => {
    const old =
      [...unpaired].find(({ id }) => id === now.id) ?? [...unpaired].find(({ address }) => address === now.address);
    const name = now.title;
    if (!old) return [{ kind: "connectorAdded", args: { name, signIn: now.signIn } }];
    unpaired.delete(old);
    const found: Difference[] = [];
    if (old.address !== now.address)
      found.push({ kind: "address", args: { name, from: old.address ?? "", to: now.address ?? "" } });
    if (old.authorizationType !== now.authorizationType)
      found.push({ kind: "signIn", args: { name, before: old.signIn, signIn: now.signIn } });
    else if (!sameJson(old.referenceId, now.referenceId)) found.push({ kind: "registration", args: { name } });
    return found;
  });
  return [
    ...differences,
    ...Array.from(unpaired, ({ title }): Difference => ({ kind: "connectorRemoved", args: { name: title } })),
  ];
}

function scriptDifference({ kind, path, from = path, before, after }: FileChange): Difference[] {
  const [was, is] = [before && isScript(from, before), after && isScript(path, after)];
  if (was === is && (!is || kind === "moved")) return [];
  return is || was
    ? [{ kind: !was ? "scriptAdded" : !is ? "scriptRemoved" : "scriptChanged", args: { name: path } }]
    : [];
}

function skillDifferences(
  before: readonly Skill[],
  after: readonly Skill[],
  pairs: Map<Skill, Skill>,
  changes: readonly FileChange[],
): Difference[] {
  const kept = new Set(pairs.values());
  const about =
    (kind: DifferenceKind) =>
    ({ title }: Skill): Difference => ({ kind, args: { name: title } });
  return [
    ...after.filter((skill) => !kept.has(skill)).map(about("skillAdded")),
    ...before.filter((skill) => !pairs.has(skill)).map(about("skillRemoved")),
    ...[...pairs].flatMap(([old, now]): Difference[] => {
      if (old.folder !== now.folder) return [{ kind: "skillRenamed", args: { from: old.title, to: now.title } }];
      return changes.some(({ path }) => isInside(path, now.folder)) ? [about("skillChanged")(now)] : [];
    }),
  ];
}
