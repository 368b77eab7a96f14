import { openAsBlob } from "node:fs";
import { lstat, readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Project } from "../core/files/project";
import { Refusal } from "../core/files/refusal";
import { openProject, type SourceEntry } from "../core/plugin/open-project";
import { capacity } from "../core/spec/limits";

/** A zip, or a folder as it would be zipped. */
export async function readPath(path: string): Promise<Project> {
  if ((await stat(path)).isDirectory()) return openProject({ entries: await listFolder(path) });
  const { readZip } = await import("../zip/read-zip");
  return readZip(await openAsBlob(path));
}

/** Links are listed and never followed. A repository's own folders are passed over, unless a skill holds them. */
export async function listFolder(root: string): Promise<SourceEntry[]> {
  const entries: SourceEntry[] = [];
  const folders = [""];
  for (const folder of folders) {
    const children = await readdir(join(root, folder), { withFileTypes: true });
    if (entries.length + folders.length + children.length > capacity.entries + 1) throw new Refusal("too-many-entries");
    const listed = children.map(async (child): Promise<SourceEntry[]> => {
      const name = folder + child.name;
      if (/^(\.git|node_modules)$/.test(child.name) && !/(^|\/)skills\/[^/]+\//.test(name)) return [];
      if (child.isDirectory()) folders.push(`${name}/`);
      if (!child.isFile()) return child.isSymbolicLink() ? [{ name, kind: "link" }] : [];
      const file = join(root, name);
      return [{ name, kind: "file", size: (await lstat(file)).size, read: () => readFile(file) }];
    });
    for (const found of await Promise.all(listed)) entries.push(...found);
  }
  return entries;
}
