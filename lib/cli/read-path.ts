import { existsSync, openAsBlob, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { isInside } from "../core/files/paths";
import { Refusal } from "../core/files/refusal";
import { repositoryFolderOf, type Source, type SourceEntry } from "../core/plugin/open-source";
import { isSettingsFile } from "../core/spec/companion-names";
import { capacity } from "../core/spec/limits";

/** A folder as it would be zipped, or a file. Unless it `isToConvert`, a file must be a zip and no link is followed. */
export async function sourceAt(path: string, isToConvert = false): Promise<Source> {
  if (statSync(path).isDirectory()) return folderSource(path, isToConvert);
  const [{ sourceOfFiles }, { zipSource }] = await Promise.all([
    import("../zip/file-source"),
    import("../zip/read-zip"),
  ]);
  const file = await openAsBlob(path);
  return isToConvert ? sourceOfFiles([{ source: basename(path), file }]) : zipSource(file);
}

/** Nothing else runs meanwhile, so the quicker blocking calls are used. */
function folderSource(root: string, followsLinks: boolean): Source {
  const entries: SourceEntry[] = [];
  const passedOver: string[] = [];
  const folders = [""];
  const linked: string[] = [];
  for (const folder of folders) {
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = folder + child.name;
      const file = join(root, name);
      // A link inside a linked folder is not followed, so that links cannot multiply without end.
      // One in a hidden folder, such as .claude/skills, only repeats a skill for another tool.
      const isFollowed =
        followsLinks &&
        child.isSymbolicLink() &&
        !linked.some((other) => isInside(name, other)) &&
        !isSettingsFile(name) &&
        leadsWithin(root, file);
      if (isFollowed) linked.push(name);
      const kind = isFollowed ? statSync(file) : child;
      if (repositoryFolderOf(`${name}/`) === name) passedOver.push(name);
      else if (kind.isDirectory()) folders.push(`${name}/`);
      else if (kind.isSymbolicLink()) entries.push({ name, kind: "link" });
      else if (kind.isFile())
        entries.push({
          name,
          kind: "file",
          size: statSync(file).size,
          read: () => Promise.resolve(readFileSync(file)),
        });
      if (entries.length + folders.length - 1 > capacity.entries) throw new Refusal("too-many-entries");
    }
  }
  return { entries, passedOver };
}

/** Not to a folder above the link either, nor to a settings file under another name. */
function leadsWithin(root: string, link: string): boolean {
  if (!existsSync(link)) return false;
  const [home, target] = [realpathSync(root) + sep, realpathSync(link)];
  const isAbove = (realpathSync(dirname(link)) + sep).startsWith(target + sep);
  return target.startsWith(home) && !isAbove && !isSettingsFile(target.slice(home.length).replaceAll(sep, "/"));
}
