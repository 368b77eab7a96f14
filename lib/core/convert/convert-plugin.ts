import { applyEdits } from "../edits/edit";
import { idFromName, splitPlugin } from "../edits/split-plugin";
import type { AccountEntry, Reason } from "../files/notes";
import { isLitter } from "../files/paths";
import type { Project, ZipFault } from "../files/project";
import { withParsedTexts } from "../plugin/open-source";
import { pluginOf } from "../plugin/plugin";
import type { FixLabel, FixTools } from "../rules/fix";
import { fixAll, type FixPolicy, losingNothing } from "../rules/fix-all";
import { isSettingsFile } from "../spec/companion-names";
import { limits } from "../spec/limits";
import type { Answers } from "./answers";
import { convertCowork, dropUnreferenced } from "./convert-cowork";
import { convertForeign, isOwnExport } from "./convert-foreign";
import type { DropIndex } from "./drop-index";
import type { FoundPlugin } from "./found-plugin";
import { Workbench } from "./workbench";

export interface Conversion {
  /** More than one when the plugin had to be split. They may still have errors. */
  readonly packages: readonly Project[];
  readonly account: readonly AccountEntry[];
}

/** Fixes that the builder shows first, and that a conversion makes and then accounts for. None loses a word that could ship. */
const accounted: Partial<Record<string, readonly FixLabel[]>> = {
  "skill-too-long": ["moveSections"],
  "skill-description-too-long": ["moveOverflow"],
  "companion-too-many": ["mergeReferences"],
  "companion-hidden": ["rename"],
  "companion-type-refused": ["leaveOut"],
  "tools-file-missing": ["pointAt", "moveWithoutTools", "dropToolsFile"],
};

const repairing: FixPolicy = (finding) => {
  const labels = finding.variant === "unknownKey" ? ["removeKey"] : accounted[finding.code];
  return losingNothing(finding) ?? finding.fixes.find(({ label }) => labels?.includes(label));
};

export async function convertPlugin(
  drop: DropIndex,
  found: FoundPlugin,
  answers: Answers,
  { decodePicture }: Pick<FixTools, "decodePicture">,
  zipFaults: readonly ZipFault[],
): Promise<Conversion> {
  const bench = new Workbench(drop.files);
  // Converting again must give the same app, so no id is random.
  const tools = { decodePicture, newId: () => idFromName(found.name) };
  if (found.format === "cowork") await convertCowork(bench, found, answers, tools);
  else await convertForeign(bench, drop, found, answers, tools);

  // A package on its way back from an export is left as it was, warnings and all.
  const policy: FixPolicy = isOwnExport(drop, found)
    ? (finding) => (finding.severity === "error" ? repairing(finding) : undefined)
    : repairing;
  bench.adopt(await fixAll(await withParsedTexts(bench.project), tools, policy));
  if (found.format === "cowork") dropUnreferenced(bench);

  const plugin = pluginOf(bench.project);
  let packages = [bench.project];
  if (plugin.manifest && (plugin.skills.length > limits.skills || plugin.connectors.length > limits.connectors)) {
    const { edits, otherParts } = splitPlugin(plugin, found.name);
    packages = [applyEdits(bench.project, edits), ...otherParts];
    bench.remarks.unshift({
      kind: "plugin",
      subject: plugin.name,
      fate: "changed",
      reasons: [{ why: "split", args: { count: packages.length } }],
    });
  }
  const entries = bench.account(found.files, (path) => whyUnused(path.slice(found.root ? found.root.length + 1 : 0)));
  // The files made from a document are not the user's, whose own entry says what became of it.
  const account = found.format === "documents" ? entries.filter(({ fate }) => fate !== "carried") : entries;
  return { account, packages: packages.map(({ files }) => ({ files, zipFaults, notes: { account } })) };
}

/** Why a file that no part of the conversion asked for has no place in the package. */
export function whyUnused(path: string): Reason {
  if (isLitter(path)) return { why: "litter" };
  if (/(^|\/)marketplace\.json$/.test(path)) return { why: "marketplaceList" };
  const part = /^(agents|hooks|rules|bin)\//.exec(path)?.[1];
  if (part) return { why: `part.${part}` };
  if (isSettingsFile(path) || path === "settings.json") return { why: "settings" };
  if (/(^|\/)skill\.md$/i.test(path)) return { why: "skillNotListed" };
  return {
    why: /^(readme|licen[cs]e|changelog|contributing|notice|security)\b[^/]*$/i.test(path) ? "aboutSource" : "unused",
  };
}
