import type { AccountEntry } from "../files/notes";
import { isLitter } from "../files/paths";
import type { Project } from "../files/project";
import type { Opened } from "../plugin/open-source";
import { pluginOf } from "../plugin/plugin";
import { unreferencedFiles } from "../plugin/references";
import { manifestPath } from "../spec/manifest-versions";
import { whyUnused } from "./convert-plugin";
import { DropIndex } from "./drop-index";
import { findPlugins } from "./find-plugins";
import type { FoundPlugin } from "./found-plugin";

/** What a drop holds. Plain data, so that it can come back from a worker. */
export interface Survey {
  readonly whole: Project;
  readonly plugins: readonly FoundPlugin[];
  /** What belongs to no plugin, and what a marketplace lists and the drop does not hold. */
  readonly leftovers: readonly AccountEntry[];
  /** The drop as a project, if it is a Cowork package that needs no conversion. */
  readonly asPackage?: Project;
}

export function surveyDrop(opened: Opened, dropName: string): Survey {
  const { whole, passedOver } = opened;
  const drop = new DropIndex(whole.files);
  const { plugins, notIncluded } = findPlugins(
    drop,
    dropName.replace(/\.(zip|skill)$/i, "").replace(/-(main|master)$/, ""),
  );
  const claimed = new Set(plugins.flatMap(({ files }) => files));
  const leftOut = (subject: string, why: string): AccountEntry => ({
    kind: "file",
    subject,
    fate: "leftOut",
    reasons: [{ why }],
  });
  const unclaimed = [...whole.files.keys()].filter((path) => !claimed.has(path));
  const leftovers = [
    ...notIncluded,
    ...passedOver.map((folder) => leftOut(`${folder}/`, "repositoryFolder")),
    ...whole.zipFaults.flatMap((fault) =>
      fault.kind === "unsafe" ? [leftOut(fault.name, fault.link ? "link" : "unsafePath")] : [],
    ),
    ...whole.zipFaults.flatMap((fault) => (fault.kind === "unreadable" ? [leftOut(fault.name, "unreadable")] : [])),
    ...unclaimed.map((path) => leftOut(path, whyUnused(isLitter(path) ? path : path.replace(/^[^/]+\//, "")).why)),
  ];
  return { whole, plugins, leftovers, asPackage: needsNoConversion(opened, plugins) ? opened.project : undefined };
}

/** A zip that is a package opens as it is. From a folder or a repository, only what the manifest refers to is wanted. */
function needsNoConversion({ project, whole, isZip }: Opened, plugins: readonly FoundPlugin[]): boolean {
  const isUnreadable = project.zipFaults.some((fault) => fault.kind === "unreadable" && fault.name === manifestPath);
  const isMisnamed =
    plugins.every(({ format }) => format === "skills") &&
    [...project.files.keys()].some((path) => /^manifest\.json(\.txt|\.json)?$/i.test(path));
  if (!project.files.has(manifestPath)) return isUnreadable || isMisnamed;
  if (plugins.length > 1 && !whole.files.has(manifestPath)) return false;
  const plugin = pluginOf(project);
  // Another tool's plugin may have a manifest.json of some other kind.
  if (
    plugins.some(({ format }) => format !== "cowork" && format !== "skills") &&
    !plugins.some(({ format }) => format === "cowork")
  )
    return false;
  if (isZip && whole.files.has(manifestPath)) return true;
  const strays = plugin.manifest ? unreferencedFiles(plugin) : [];
  return project.files.size === whole.files.size && !strays.some((path) => !isZip || !isLitter(path));
}
