import { sameBytes } from "../edits/add-companions";
import { type Content, type FileTree, isText } from "../files/content";
import { comparePaths } from "../files/paths";
import { readText } from "../files/read-content";
import { withLineEnds } from "../syntax/positions";

export interface FileChange {
  readonly kind: "added" | "removed" | "changed" | "moved";
  readonly path: string;
  /** Its earlier path, if that differs. */
  readonly from?: string;
  readonly before?: Content;
  readonly after?: Content;
}

/** Line ends and byte-order marks are not differences. */
export async function sameContent(a: Content, b: Content): Promise<boolean> {
  if (a === b) return true;
  if (!isText(a) || !isText(b)) return sameBytes(a, b);
  const [first = "", second = ""] = await Promise.all([readText(a), readText(b)]);
  return first === second || withLineEnds(first, "\n") === withLineEnds(second, "\n");
}

/** `newPathOf` says where a file is expected to be now, when its folder has been renamed. */
export async function fileChanges(
  before: FileTree,
  after: FileTree,
  newPathOf: (path: string) => string = (path) => path,
): Promise<FileChange[]> {
  const unmatched = new Map(after);
  const arrivedAt = new Map([...after].filter(([path]) => !before.has(path)).map(([path, content]) => [content, path]));
  const changes: FileChange[] = [];
  for (const [from, old] of before) {
    const path = [newPathOf(from), arrivedAt.get(old)].find((candidate) => candidate && unmatched.has(candidate));
    const now = unmatched.get(path ?? "");
    if (!path || !now) {
      changes.push({ kind: "removed", path: from, before: old });
      continue;
    }
    unmatched.delete(path);
    const kind = !(await sameContent(old, now)) ? "changed" : path !== from ? "moved" : undefined;
    if (kind) changes.push({ kind, path, from: path === from ? undefined : from, before: old, after: now });
  }
  for (const [path, content] of unmatched) changes.push({ kind: "added", path, after: content });
  return changes.sort((a, b) => comparePaths(a.path, b.path));
}
