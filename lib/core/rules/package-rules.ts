import type { Edit } from "../edits/edit";
import { groupBy } from "../files/group-by";
import { isLitter } from "../files/paths";
import { brokenReferences, unlistedFolders, unreferencedFiles } from "../plugin/references";
import { limits } from "../spec/limits";
import { type Json } from "../syntax/json";
import { reviewedFix } from "./fix";
import { manifestRule, packageRule } from "./rule";

const teamsCapabilities = [
  "bots",
  "staticTabs",
  "configurableTabs",
  "composeExtensions",
  "extensions",
  "copilotAgents",
];

// A list of the wrong type is the schema's to report.
const isEmptyList = (list: Json | undefined): boolean =>
  list === undefined || (Array.isArray(list) && list.length === 0);

const packageEmpty = manifestRule({
  code: "package-empty",
  severity: "error",
  basis: ["ours"],
  check: (manifest) => {
    const isTeamsApp = teamsCapabilities.some((key) => !isEmptyList(manifest[key]));
    return (
      isEmptyList(manifest.agentSkills) &&
      isEmptyList(manifest.agentConnectors) && {
        at: {},
        variant: isTeamsApp ? "teamsApp" : "empty",
        blank: !isTeamsApp,
      }
    );
  },
});

const packageLarge = packageRule({
  code: "package-large",
  severity: "warning",
  basis: ["toolkit"],
  check: ({ project }) => (project.zipBytes ?? 0) > limits.packageBytes && { at: {} },
});

// One finding for each top-level file or folder: a stray folder can hold thousands of files.
const packageExtraFile = manifestRule({
  code: "package-extra-file",
  severity: "advice",
  basis: ["ours"],
  check: (_manifest, plugin) => {
    const unreferenced = unreferencedFiles(plugin);
    if (unreferenced.length === 0) return [];
    const unlisted = new Set(unlistedFolders(plugin));
    const linked = new Set(plugin.skills.flatMap(brokenReferences).map(({ path }) => path));
    const groups = groupBy(unreferenced, (path) => {
      const group = /^(skills\/)?[^/]*/.exec(path)?.[0] ?? path;
      return unlisted.has(group) || linked.has(path) ? undefined : group;
    });
    return Array.from(groups, ([group, paths]) => ({
      at: { file: paths.length === 1 ? paths[0] : group },
      variant: isLitter(group) ? "litter" : "unused",
      args: { name: paths.length === 1 ? (paths[0] ?? group) : `${group}/` },
      fixes: [reviewedFix("leaveOut", () => paths.map((file): Edit => ({ op: "remove", file })))],
    }));
  },
});

export const packageRules = [packageEmpty, packageLarge, packageExtraFile];
