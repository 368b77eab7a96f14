import { isCompanionMentioned } from "../edits/companion-edits";
import type { Content } from "../files/content";
import { groupBy } from "../files/group-by";
import { memoize } from "../files/memoize";
import { comparePaths, extensionOf } from "../files/paths";
import type { Connector } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { scanOf, unreferencedFiles } from "../plugin/references";
import { asksFirst, type Tool, toolsOfConnector } from "../plugin/tools";
import { check } from "../rules/check";
import type { Place } from "../rules/finding";
import { companionFolderFor } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { manifestPath } from "../spec/manifest-versions";
import { hostsIn } from "../syntax/hosts";
import { type Json, textsIn } from "../syntax/json";
import type { Unseen } from "../syntax/unseen-text";

export const hostUses = ["connector", "script", "instructions", "otherFile", "listing"] as const;
export type HostUse = (typeof hostUses)[number];

export interface HostFact {
  readonly host: string;
  /** The most direct way in which data could reach it. */
  readonly use: HostUse;
  readonly places: readonly Place[];
}

/** Facts for whoever approves a package. They are not a score: what is acceptable is theirs to judge. */
export interface Safety {
  readonly hosts: readonly HostFact[];
  readonly scripts: readonly { readonly file: string; readonly size: number }[];
  readonly secrets: readonly { readonly at: Place; readonly hint?: string; readonly certain: boolean }[];
  readonly unseen: readonly (Unseen & { readonly at: Place })[];
  /** How many more there are than `unseen` holds. */
  readonly moreUnseen: number;
  readonly unaskedTools: readonly { readonly connector: Connector; readonly tool: Tool }[];
  readonly unknownTools: readonly Connector[];
  readonly capabilities: readonly { readonly key: string; readonly value: Json }[];
  readonly unreferenced: readonly string[];
}

const programTypes = new Set(
  "ps1 psm1 bat cmd vbs exe dll so jar wasm rb pl php r go zsh tsx jsx ipynb docm xlsm pptm ppsm".split(" "),
);

/** Programs of any kind, and documents that can hold macros. */
export function isScript(path: string, { text }: Content): boolean {
  return (
    companionFolderFor(path) === "scripts" || programTypes.has(extensionOf(path)) || (text?.startsWith("#!") ?? false)
  );
}

const plainKeys = new Set(
  "$schema manifestVersion version id packageName developer name description icons accentColor agentSkills agentConnectors localizationInfo".split(
    " ",
  ),
);

export const safetyOf = memoize((plugin: Plugin): Safety => {
  const scans = [...plugin.files].map(([file, content]) => ({ file, ...scanOf(content) }));
  const unseen = scans.flatMap(({ file, unseen }) =>
    unseen.map((stretch) => ({ ...stretch, at: { file, span: stretch.span, line: stretch.line } })),
  );
  return {
    hosts: hostFacts(plugin),
    scripts: [...plugin.files].flatMap(([file, content]) =>
      isScript(file, content) && !/(^|\/)\._/.test(file) ? [{ file, size: content.size }] : [],
    ),
    secrets: check(plugin.project)
      .findings.filter(({ code }) => code.startsWith("secret-"))
      .map(({ at, args, code }) => ({ at, hint: args?.hint?.toString(), certain: code === "secret-found" })),
    unseen: unseen.sort((a, b) => Number(a.kind === "comment") - Number(b.kind === "comment")),
    moreUnseen: scans.reduce((sum, { unseenCount }) => sum + unseenCount, 0) - unseen.length,
    unaskedTools: plugin.connectors.flatMap((connector) =>
      toolsOfConnector(plugin, connector).flatMap((tool) => (asksFirst(tool) ? [] : [{ connector, tool }])),
    ),
    unknownTools: plugin.connectors.filter((connector) => toolsOfConnector(plugin, connector).length === 0),
    capabilities: Object.entries(plugin.manifest ?? {}).flatMap(([key, value]) =>
      plainKeys.has(key) || isEmpty(value) ? [] : [{ key, value }],
    ),
    unreferenced: [...(plugin.manifest ? unreferencedFiles(plugin) : []), ...unmentionedCompanions(plugin)].sort(
      comparePaths,
    ),
  };
});

const isEmpty = (value: Json): boolean => Array.isArray(value) && value.length === 0;

function unmentionedCompanions({ skills }: Plugin): string[] {
  return skills.flatMap((skill) =>
    // Each is sought in the instructions, which for thousands of files would take too long. So many is an error anyway.
    skill.companions
      .slice(0, 10 * limits.companions)
      .flatMap((companion) => (isCompanionMentioned(skill, companion) ? [] : [companion.path])),
  );
}

function hostFacts({ files, manifest }: Plugin): HostFact[] {
  const mentions: { host: string; use: HostUse; at: Place }[] = [];
  for (const [path, text] of manifest ? textsIn(manifest) : []) {
    if (path[0] === "$schema" || path[0] === "packageName") continue;
    const use =
      path.at(-1) === "mcpServerUrl"
        ? "connector"
        : /^(developer|name|description)$/.test(String(path[0]))
          ? "listing"
          : "otherFile";
    for (const host of hostsIn(path[0] === "validDomains" ? `https://${text.replace(/^\*\./, "")}` : text).keys()) {
      mentions.push({ host, use, at: { file: manifestPath, path } });
    }
  }
  for (const [file, content] of files) {
    if (manifest && file === manifestPath) continue;
    const isMcpFile = /(^|\/)\.?mcp\.json$/.test(file);
    const use = isMcpFile
      ? "connector"
      : isScript(file, content)
        ? "script"
        : /\.(md|txt)$/i.test(file)
          ? "instructions"
          : "otherFile";
    for (const { host, line } of scanOf(content).hosts) mentions.push({ host, use, at: { file, line } });
  }
  mentions.sort((a, b) => hostUses.indexOf(a.use) - hostUses.indexOf(b.use) || comparePaths(a.host, b.host));
  return Array.from(
    groupBy(mentions, ({ host }) => host),
    ([host, all]) => ({ host, use: all[0]?.use ?? "otherFile", places: all.map(({ at }) => at) }),
  );
}
