import { manifestPath } from "../spec/manifest-versions";
import type { Content } from "./content";
import { baseName, folderOf, isInside, isLitter, normalPath, pathWithin } from "./paths";
import type { Project, UnreadableCause, ZipFault } from "./project";

/** One entry of a zip, or one file of a folder, under its raw name. */
export type ArchiveEntry =
  | { readonly name: string; readonly kind: "file"; readonly content: Content }
  | { readonly name: string; readonly kind: "folder" | "link" }
  | { readonly name: string; readonly kind: "unreadable"; readonly cause: UnreadableCause };

export function isUnsafeName(name: string): boolean {
  return /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)|\0/i.test(name);
}

/** The path that an entry has once the package sits at the root with forward slashes. */
function entryPaths(names: readonly string[]): {
  wrapper: string;
  pathOf: (name: string) => string;
} {
  const tidy = (name: string): string => normalPath(name.replaceAll("\\", "/"));
  const wrapper = wrapperFolder(names.filter((name) => !isUnsafeName(name)).map(tidy));
  const pathOf = (name: string): string => pathWithin(tidy(name), wrapper);
  return { wrapper, pathOf };
}

/** The tree that can safely be read from the entries, and what was wrong with them. `lift` takes a package out of its folder. */
export function projectFromEntries(entries: readonly ArchiveEntry[], { lift = true } = {}): Project {
  const { wrapper, pathOf } = entryPaths(lift ? entries.map(({ name }) => name) : []);
  const files = new Map<string, Content>();
  const repeats = new Map<string, Content[]>();
  const zipFaults: ZipFault[] = wrapper ? [{ kind: "wrapper", folder: wrapper }] : [];

  const backslashed = entries.filter(({ name }) => name.includes("\\") && !isUnsafeName(name));
  if (backslashed[0]) {
    zipFaults.push({ kind: "backslash", example: backslashed[0].name, count: backslashed.length });
  }
  for (const entry of entries) {
    const path = pathOf(entry.name);
    if (entry.kind === "link" || isUnsafeName(entry.name)) {
      zipFaults.push({ kind: "unsafe", name: entry.name, link: entry.kind === "link" });
    } else if (entry.kind === "unreadable") {
      zipFaults.push({ kind: "unreadable", name: path, cause: entry.cause });
    } else if (entry.kind === "file" && path) {
      if (!files.has(path)) files.set(path, entry.content);
      else if (repeats.has(path)) repeats.get(path)?.push(entry.content);
      else repeats.set(path, [entry.content]);
    }
  }
  for (const [name, others] of repeats) zipFaults.push({ kind: "duplicate", name, others });
  return { files, zipFaults };
}

/** The one folder that holds the shallowest manifest, or "". */
function wrapperFolder(paths: readonly string[]): string {
  const depth = (path: string): number => path.split("/").length;
  const manifests = [...new Set(paths)]
    .filter((path) => baseName(path) === manifestPath && !isLitter(path))
    // A skill may carry a manifest.json of its own as an example.
    .filter((path) => !/(^|\/)skills\/[^/]+\//.test(path))
    .sort((a, b) => depth(a) - depth(b));
  const [first, second] = manifests;
  if (!first || (second && depth(second) === depth(first))) return "";
  const folder = folderOf(first);
  // Another tool's plugin may hold a manifest.json of some other kind.
  const isForeign = paths.some((path) => /(^|\/)\.(claude-|cursor-)?plugin\//.test(path) && !isInside(path, folder));
  return isForeign ? "" : folder;
}
