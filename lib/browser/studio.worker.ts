import { expose } from "comlink";
import { backupOf, restoreBackup } from "../core/convert/backup";
import type { Content } from "../core/files/content";
import type { Project } from "../core/files/project";
import { contentFromBytes, readText } from "../core/files/read-content";
import { iconFromPicture } from "../core/pictures/icons-from-picture";
import type { Pixels } from "../core/pictures/pixels";
import type { IconKind } from "../core/spec/limits";
import { openProject, type ReadWatcher, type SourceEntry } from "../core/plugin/open-project";
import { redline, type RedlinePart } from "../core/review/redline";
import { readZip } from "../zip/read-zip";
import { measureZip, writeZip } from "../zip/write-zip";
import type { DroppedFile } from "./dropped-file";

type OnProgress = (fraction: number) => unknown;

/** Each report is a message to the page, so only whole percents are sent. */
function inPercents(report?: OnProgress): (fraction: number) => void {
  let last = 0;
  return (fraction) => {
    if (Math.floor(fraction * 100) > last) report?.((last = Math.floor(fraction * 100)) / 100);
  };
}

const bytesOfFile = async (file: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await file.arrayBuffer());

const api = {
  /** One file is taken for a zip; several, or a folder, for the package's own files. */
  readDrop(
    dropped: readonly DroppedFile[],
    onProgress?: OnProgress,
    onOutline?: (outline: Project) => unknown,
  ): Promise<Project> {
    const watcher: ReadWatcher = {
      onProgress: inPercents(onProgress),
      onOutline: onOutline && ((outline) => void onOutline(outline)),
    };
    const [first] = dropped;
    if (first && dropped.length === 1 && !first.source.includes("/")) return readZip(first.file, watcher);
    const entries = dropped.map(({ source, size, file }): SourceEntry => ({
      name: source,
      kind: "file",
      size,
      read: () => bytesOfFile(file),
    }));
    return openProject({ entries }, watcher);
  },

  /** A copy, since a dropped file turns unreadable when it changes on disk. Undefined if it already has. */
  async readFile({ source, file }: DroppedFile): Promise<Content | undefined> {
    const bytes = await bytesOfFile(file).catch(() => undefined);
    return bytes && contentFromBytes(source, bytes);
  },

  writeZip: (files: Project["files"], onProgress?: OnProgress): Promise<Blob> =>
    writeZip(files, inPercents(onProgress)),
  redlineOf: async (before?: Content, after?: Content): Promise<RedlinePart[]> =>
    redline((before && (await readText(before))) ?? "", (after && (await readText(after))) ?? ""),
  writeBackup: (project: Project): Promise<Blob> => writeZip(backupOf(project)),
  restoreBackup,
  measureZip,
  iconsFromPicture: (picture: Pixels): Record<IconKind, Content> => ({
    color: iconFromPicture("color", picture),
    outline: iconFromPicture("outline", picture),
  }),
};

export type WorkerApi = typeof api;

expose(api);
