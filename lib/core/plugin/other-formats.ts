import type { FileTree } from "../files/content";
import { isLitter } from "../files/paths";

const layouts = [
  ["marketplace", /(^|\/)marketplace\.json$/],
  ["claude", /(^|\/)\.claude-plugin\/plugin\.json$/],
  ["cursor", /(^|\/)\.cursor-plugin\/plugin\.json$/],
  ["openPlugin", /(^|\/)\.plugin\/plugin\.json$/],
  ["agentPlugins", /^([^/]+\/)?plugin\.json$/],
  ["template", /(^|\/)manifest\.template\.json$/],
  ["severalPackages", /\/manifest\.json$/],
  ["skills", /(^|\/)SKILL\.md$/i],
  ["officeDocument", /^\[Content_Types]\.xml$/],
] as const;

export type OtherFormat = (typeof layouts)[number][0];

/** What a set of files without a manifest at its root is instead, if we know it. */
export function otherFormatOf(files: FileTree): OtherFormat | undefined {
  const paths = [...files.keys()].filter((path) => !isLitter(path));
  return layouts.find(([, marker]) => paths.some((path) => marker.test(path)))?.[0];
}
