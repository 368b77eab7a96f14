import type { FileTree } from "../files/content";
import { isLitter } from "../files/paths";
import { fencesOf } from "../syntax/frontmatter";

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
  ["backup", /^cowork-studio-backup\.json$/],
] as const;

export type OtherFormat = (typeof layouts)[number][0] | "document";

/** What a skill can be started from. An old `.doc` is among them so that it gets its own message. */
export function isDocument(path: string): boolean {
  return /\.(docx|docm|doc|pdf|txt|md|markdown|html?)$/i.test(path);
}

/** What a set of files without a manifest at its root is instead, if we know it. */
export function otherFormatOf(files: FileTree): OtherFormat | undefined {
  const paths = [...files.keys()].filter((path) => !isLitter(path));
  const format = layouts.find(([, marker]) => paths.some((path) => marker.test(path)))?.[0];
  if (format || paths.length !== 1) return format;
  const [only = ""] = paths;
  return fencesOf(files.get(only)?.text ?? "") ? "skills" : isDocument(only) ? "document" : undefined;
}
