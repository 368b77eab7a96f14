import { expose } from "comlink";
import type { Answers } from "../core/convert/answers";
import { backupOf, isBackup, restoreBackup } from "../core/convert/backup";
import { convertForSkills } from "../core/convert/convert-for-skills";
import type { Conversion } from "../core/convert/convert-plugin";
import { converterFor } from "../core/convert/converter";
import { type Survey, surveyDrop } from "../core/convert/survey";
import type { Content, FileTree } from "../core/files/content";
import type { Project } from "../core/files/project";
import { contentFromBytes, readText } from "../core/files/read-content";
import { iconsFromPicture } from "../core/pictures/icons-from-picture";
import { openSource } from "../core/plugin/open-source";
import { compare } from "../core/review/compare";
import { redline, type RedlinePart } from "../core/review/redline";
import { searchFiles, type SearchHit } from "../core/review/search-files";
import type { FixTools } from "../core/rules/fix";
import { readDocument } from "../documents/read-document";
import { surveyWithDocuments } from "../documents/survey-documents";
import { sourceOfFiles } from "../zip/file-source";
import { measureZip, writeZip } from "../zip/write-zip";
import { dropNameOf, type DroppedFile } from "./dropped-file";

type OnProgress = (fraction: number) => unknown;

/** Each report is a message to the page, so only whole percents are sent. */
function inPercents(report?: OnProgress): (fraction: number) => void {
  let last = 0;
  return (fraction) => {
    if (Math.floor(fraction * 100) > last) report?.((last = Math.floor(fraction * 100)) / 100);
  };
}

let searches = 0;

const api = {
  /** The drop exactly as it is. */
  async readPackage(
    dropped: readonly DroppedFile[],
    onProgress?: OnProgress,
    onOutline?: (outline: Project) => unknown,
  ): Promise<Project> {
    const watcher = {
      onProgress: inPercents(onProgress),
      onOutline: onOutline && ((outline: Project) => void onOutline(outline)),
    };
    return (await openSource(await sourceOfFiles(dropped), watcher)).project;
  },

  /** What the drop is: a backup, a package, or something to convert. */
  async survey(dropped: readonly DroppedFile[], onProgress?: OnProgress): Promise<Survey & { restored?: Project }> {
    const opened = await openSource(await sourceOfFiles(dropped), { onProgress: inPercents(onProgress) });
    const { whole } = opened;
    if (isBackup(whole.files)) return { whole, plugins: [], leftovers: [], restored: await restoreBackup(whole.files) };
    return surveyWithDocuments(opened, dropNameOf(dropped));
  },

  /** Converts the plugins whose indexes `answers` has. Only the page can read an SVG logo. */
  async convert(
    survey: Survey,
    answers: ReadonlyMap<number, Answers>,
    decodePicture: FixTools["decodePicture"],
    onProgress?: OnProgress,
  ): Promise<Conversion[]> {
    const convert = converterFor(survey, { decodePicture });
    const conversions: Conversion[] = [];
    for (const [index, found] of survey.plugins.entries()) {
      const own = answers.get(index);
      if (!own) continue;
      conversions.push(await convert(found, own));
      onProgress?.(conversions.length / answers.size);
    }
    return conversions;
  },

  async readSkills(dropped: readonly DroppedFile[], onProgress?: OnProgress): Promise<Conversion> {
    const survey = await api.survey(dropped, onProgress);
    const { restored } = survey;
    return convertForSkills(
      restored ? surveyDrop({ project: restored, whole: restored, isZip: true, passedOver: [] }, "") : survey,
    );
  },

  /** A copy, since a dropped file turns unreadable when it changes on disk. Undefined if it already has. */
  async readFile({ source, file }: DroppedFile): Promise<Content | undefined> {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    return bytes && contentFromBytes(source, new Uint8Array(bytes));
  },

  /** A newer search ends this one. */
  search(files: FileTree, query: string): Promise<SearchHit[]> {
    const number = ++searches;
    return searchFiles(files, query, () => number === searches);
  },

  async sha256(file: Blob): Promise<string> {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  },

  documentText: async (name: string, content: Content): Promise<string> => (await readDocument(name, content)).markdown,
  redlineOf: async (before?: Content, after?: Content): Promise<RedlinePart[]> =>
    redline((before && (await readText(before))) ?? "", (after && (await readText(after))) ?? ""),
  writeZip: (files: FileTree, onProgress?: OnProgress): Promise<Blob> => writeZip(files, inPercents(onProgress)),
  async writeZipOfZips(packages: ReadonlyMap<string, FileTree>, onProgress?: OnProgress): Promise<Blob> {
    const zips = new Map<string, Content>();
    for (const [name, files] of packages) {
      const blob = await writeZip(files);
      zips.set(name, { kind: "stored", blob, size: blob.size });
      onProgress?.(zips.size / packages.size);
    }
    return writeZip(zips);
  },

  writeBackup: (project: Project): Promise<Blob> => writeZip(backupOf(project)),
  compare,
  measureZip,
  iconsFromPicture,
};

export type WorkerApi = typeof api;

expose(api);
