import { repositoryFolderOf, type Source, type SourceEntry } from "../core/plugin/open-source";
import { isDocument } from "../core/plugin/other-formats";
import { zipSource } from "./read-zip";

export interface NamedFile {
  /** Its path within what was given. */
  readonly source: string;
  readonly file: Blob;
}

/** One file is taken for a zip, unless it is a document or a manifest. Several are the files of a folder. */
export async function sourceOfFiles(files: readonly NamedFile[]): Promise<Source> {
  const [first] = files;
  if (first && files.length === 1 && !isDocument(first.source) && !/\/|\.json$/.test(first.source))
    return zipSource(first.file);
  const passedOver = new Set<string>();
  const entries = files.flatMap(({ source, file }): SourceEntry[] => {
    const folder = repositoryFolderOf(source);
    if (folder !== undefined) passedOver.add(folder);
    const read = async (): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await file.arrayBuffer());
    return folder === undefined ? [{ name: source, kind: "file", size: file.size, read }] : [];
  });
  return { entries, passedOver: [...passedOver] };
}
