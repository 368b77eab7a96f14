import { openAsBlob, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Refusal } from "../core/files/refusal";
import { repositoryFolderOf, type Source, type SourceEntry } from "../core/plugin/open-source";
import { capacity } from "../core/spec/limits";

/** A folder as it would be zipped, or a file. Unless `takesDocuments`, a file must be a zip. */
export async function sourceAt(path: string, takesDocuments = false): Promise<Source> {
  if (statSync(path).isDirectory()) return folderSource(path);
  const [{ sourceOfFiles }, { zipSource }] = await Promise.all([
    import("../zip/file-source"),
    import("../zip/read-zip"),
  ]);
  const file = await openAsBlob(path);
  return takesDocuments ? sourceOfFiles([{ source: basename(path), file }]) : zipSource(file);
}

/** Links are listed and never followed. Nothing else runs meanwhile, so the quicker blocking calls are used. */
function folderSource(root: string): Source {
  const entries: SourceEntry[] = [];
  const passedOver: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = folder + child.name;
      const file = join(root, name);
      if (repositoryFolderOf(`${name}/`) === name) passedOver.push(name);
      else if (child.isDirectory()) folders.push(`${name}/`);
      else if (child.isSymbolicLink()) entries.push({ name, kind: "link" });
      else if (child.isFile())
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
