import { groupBy } from "../files/group-by";
import type { AccountEntry } from "../files/notes";
import { baseName, folderOf, isInside, joinPath, splitExtension } from "../files/paths";
import { skillDocumentOf } from "../plugin/parsed-file";
import { fencesOf, fieldText } from "../syntax/frontmatter";
import { isObject, type JsonObject, listAt, textAt } from "../syntax/json";
import { type DropIndex, resolved } from "./drop-index";
import { findServers } from "./find-servers";
import { findSkills, isSkillFile, markdownOf, outermostSkills } from "./find-skills";
import type { FoundPlugin, FoundSkill, SourceFormat } from "./found-plugin";

/** In order of trust, for a folder that holds several manifests for one plugin. */
const manifests: [SourceFormat, RegExp][] = [
  ["cowork", /(^|\/)manifest\.json$/],
  ["cowork", /(^|\/)manifest\.template\.json$/],
  ["claude", /(^|\/)\.claude-plugin\/plugin\.json$/],
  ["cursor", /(^|\/)\.cursor-plugin\/plugin\.json$/],
  ["openPlugin", /(^|\/)(\.plugin|\.codex-plugin|\.github\/plugin)\/plugin\.json$/],
  ["agentPlugins", /(^|\/)plugin\.json$/],
];
const marketplace = /(^|\/)((\.claude-plugin|\.cursor-plugin|\.plugin|\.github\/plugin)\/)?marketplace\.json$/;

interface Candidate {
  readonly root: string;
  readonly format: SourceFormat;
  readonly manifestFiles: readonly string[];
  readonly listing: JsonObject;
  readonly isSelection?: boolean;
}

export interface Finds {
  readonly plugins: readonly FoundPlugin[];
  /** Plugins that a marketplace lists and the drop does not hold. */
  readonly notIncluded: readonly AccountEntry[];
}

/** Every plugin in a drop. `dropName` names one that has no name of its own. */
export function findPlugins(drop: DropIndex, dropName: string): Finds {
  const { candidates, notIncluded } = withMarketplaces(drop, withManifests(drop));
  if (candidates.length === 0) candidates.push(...withoutManifest(drop));
  const roots = [...new Set(candidates.map(({ root }) => root))];
  const plugins = candidates.map((candidate) =>
    describe(
      drop,
      candidate,
      roots.filter((root) => root !== candidate.root && (!candidate.root || isInside(root, candidate.root))),
      dropName,
    ),
  );

  const claimed = new Set(plugins.flatMap(({ files }) => files));
  const loose = looseSkills(
    drop,
    drop.paths.filter((path) => !claimed.has(path)),
    plugins.length === 0,
  );
  if (loose.length > 0) plugins.push(asPlugin(drop, loose, dropName, plugins.length === 0));
  return { plugins, notIncluded };
}

function withManifests(drop: DropIndex): Candidate[] {
  const skillFolders = new Set(drop.paths.filter(isSkillFile).map(folderOf));
  const isInSkill = (folder: string): boolean =>
    folder !== "" && ((folderOf(folder) !== "" && skillFolders.has(folderOf(folder))) || isInSkill(folderOf(folder)));
  const found = drop.paths
    .filter((path) => path.endsWith(".json"))
    .flatMap((path) => {
      const rank = manifests.findIndex(([, marker]) => marker.test(path));
      const [format, marker] = manifests[rank] ?? [];
      if (!format || !marker) return [];
      const root = path.replace(marker, "");
      return isInSkill(root) || !isManifest(drop, path, format, root) ? [] : [{ path, rank, format, root }];
    })
    .sort((a, b) => a.rank - b.rank);
  return Array.from(
    groupBy(found, ({ root }) => root),
    ([root, all]) => {
      const format = all[0]?.format ?? "claude";
      const listings = format === "cowork" ? [] : all.toReversed().map(({ path }) => drop.object(path));
      return {
        root,
        format,
        manifestFiles: all.map(({ path }) => path),
        listing: Object.fromEntries(listings.flatMap((listing) => Object.entries(listing ?? {}))),
      };
    },
  ).sort((a, b) => a.root.localeCompare(b.root, "en"));
}

const hasOtherManifest = (drop: DropIndex): boolean =>
  [".claude-plugin", ".cursor-plugin", ".plugin"].some((folder) => drop.files.has(`${folder}/plugin.json`));

/** manifest.json and plugin.json are the names of many other things too. */
function isManifest(drop: DropIndex, path: string, format: SourceFormat, root: string): boolean {
  const text = drop.files.get(path)?.text ?? "";
  if (format === "cowork")
    return (
      /agentSkills|agentConnectors/.test(text) ||
      (root === "" && !hasOtherManifest(drop) && /manifestVersion|^\s*$/.test(text))
    );
  if (format !== "agentPlugins") return true;
  return (
    /agent-plugins\.org|open-plugins\.com|"(skills|mcpServers)"/.test(text) ||
    ["skills", "commands"].some((folder) => drop.under(joinPath(root, folder)).length > 0)
  );
}

function withMarketplaces(
  drop: DropIndex,
  withOwnManifest: Candidate[],
): { candidates: Candidate[]; notIncluded: AccountEntry[] } {
  const byRoot = new Map(withOwnManifest.map((candidate) => [candidate.root, candidate]));
  const selections = new Map<string, Candidate>();
  const notIncluded = new Map<string, AccountEntry>();
  for (const path of drop.paths.filter((candidate) => marketplace.test(candidate))) {
    const list = drop.object(path);
    const base = path.replace(marketplace, "");
    const entries = listAt(list, ["plugins"])
      .filter(isObject)
      .map(({ source, ...listing }) => {
        const relative =
          typeof source === "string"
            ? source
            : source && textAt(source, ["source"]) === "local"
              ? textAt(source, ["path"])
              : undefined;
        const bases = [resolved(base, textAt(list, ["metadata", "pluginRoot"]) ?? ""), base];
        const isRemote = relative === undefined || /^[a-z][a-z+]*:|^git@/i.test(relative);
        const root = isRemote
          ? undefined
          : bases.map((folder) => resolved(folder, relative)).find((folder) => drop.under(folder).length > 0);
        const withOwner: JsonObject = { author: list?.owner ?? null, ...listing };
        return { root, isRemote, listing: withOwner };
      });
    const byEntryRoot = groupBy(entries, ({ root }) => root);
    for (const { root, isRemote, listing } of entries) {
      const name = textAt(listing, ["name"]) ?? "";
      if (root === undefined) {
        notIncluded.set(name, {
          kind: "plugin",
          subject: name,
          fate: "leftOut",
          reasons: [{ why: isRemote ? "elsewhere" : "notInDrop" }],
        });
        continue;
      }
      const own = byRoot.get(root);
      if (
        (listing.skills ?? listing.commands) !== undefined &&
        (!own?.manifestFiles.length || (byEntryRoot.get(root)?.length ?? 0) > 1)
      ) {
        selections.set(`${root} ${name}`, { root, format: "claude", manifestFiles: [], listing, isSelection: true });
      } else
        byRoot.set(root, {
          root,
          format: "claude",
          manifestFiles: [],
          ...own,
          listing: { ...listing, ...own?.listing },
        });
    }
  }
  for (const { root } of selections.values()) byRoot.delete(root);
  return { candidates: [...byRoot.values(), ...selections.values()], notIncluded: [...notIncluded.values()] };
}

/** Claude Code needs no manifest: commands or an MCP file make a folder a plugin. */
function withoutManifest(drop: DropIndex): Candidate[] {
  const marker = /(^|\/)((\.claude\/)?commands\/[^/]+\.md|\.?mcp\.json)$/;
  const skillFolders = outermostSkills(drop.paths).map(folderOf);
  const markers = drop.paths.filter(
    (path) =>
      marker.test(path) &&
      !/(^|\/)\.[^/]+\/\.?mcp\.json$/.test(path) &&
      !skillFolders.some((folder) => folder === "" || isInside(path, folder)),
  );
  return [...new Set(markers.map((path) => path.replace(marker, "")))].map((root) => ({
    root,
    format: "claude",
    manifestFiles: [],
    listing: { skills: ".claude/skills", commands: ".claude/commands", agents: ".claude/agents" },
  }));
}

function describe(
  drop: DropIndex,
  { isSelection = false, ...candidate }: Candidate,
  innerRoots: string[],
  dropName: string,
): FoundPlugin {
  const { root, format, listing, manifestFiles } = candidate;
  const folderName = root.split("/").findLast((name) => name && !/^(\.|appPackage$)/.test(name)) ?? dropName;
  const inner = new Set(innerRoots.flatMap((other) => drop.under(other)));
  const own = isSelection ? [] : drop.under(root).filter((path) => !inner.has(path));
  if (format === "cowork") {
    const name =
      textAt(drop.object(manifestFiles[0] ?? ""), ["name", "short"])
        ?.replace(/\$\{\{.*?}}/g, "")
        .trim() || folderName;
    return { ...candidate, name, skills: [], agents: [], servers: [], serverFiles: [], files: own };
  }
  const skills = findSkills(drop, { root, format, listing, isSelection, innerRoots });
  const { servers, serverFiles } = findServers(drop, root, listing);
  return {
    ...candidate,
    name: textAt(listing, ["name"])?.trim() || folderName,
    skills,
    servers,
    serverFiles,
    agents: markdownOf(drop, root, listing, "agents"),
    files: [...new Set([...own, ...serverFiles, ...filesOfSkills(drop, skills).filter((path) => !inner.has(path))])],
  };
}

function filesOfSkills(drop: DropIndex, skills: readonly FoundSkill[]): string[] {
  return skills.flatMap(({ file, kind }) => (kind === "folder" ? drop.under(folderOf(file)) : [file]));
}

/** Skills that belong to no plugin. So is a Markdown file with a header, if it is beside them or there are none. */
function looseSkills(drop: DropIndex, paths: readonly string[], takesSingleFiles: boolean): FoundSkill[] {
  const folders = outermostSkills(paths).map((file) => ({ file, kind: "folder" as const }));
  if (!takesSingleFiles) return folders;
  const shelves = new Set(folders.map(({ file }) => folderOf(folderOf(file))));
  const isBeside = (path: string): boolean =>
    folders.length === 0 ||
    (shelves.has(folderOf(path)) && !folders.some(({ file }) => folderOf(file) === folderOf(path)));
  const hasHeader = (path: string): boolean => {
    const text = drop.files.get(path)?.text ?? "";
    const yaml = fencesOf(text)?.yaml;
    return yaml !== undefined && /^(name|description):/m.test(text.slice(yaml.start, yaml.end));
  };
  const singles = paths.filter((path) => /\.md$/i.test(path) && hasHeader(path) && isBeside(path));
  return [...folders, ...singles.map((file) => ({ file, kind: "file" as const }))];
}

function asPlugin(drop: DropIndex, skills: FoundSkill[], dropName: string, isAll: boolean): FoundPlugin {
  const [only] = skills.length === 1 ? skills : [];
  const content = drop.files.get(only?.file ?? "");
  const stated = content && fieldText(skillDocumentOf(content)?.frontmatter, ["name"])?.trim();
  const ownName =
    only && (only.kind === "file" ? splitExtension(baseName(only.file))[0] : baseName(folderOf(only.file)));
  const name = stated || ownName || (isAll ? dropName : `${dropName}-skills`);
  const files = isAll ? drop.paths : filesOfSkills(drop, skills);
  const root = /^(?:(.*)\/)?skills\//.exec(skills[0]?.file ?? "")?.[1] ?? "";
  return {
    format: "skills",
    root,
    name,
    manifestFiles: [],
    serverFiles: [],
    listing: {},
    skills,
    agents: [],
    servers: [],
    files,
  };
}
