import { create } from "zustand";
import { dropNameOf, type DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import type { Survey } from "@/lib/core/convert/survey";
import { builderAddress } from "./builder-address";
import { createProject } from "./sessions";

/** A drop on its way to the importer, which is another page. */
export const usePendingImport = create<{ survey?: Survey; name?: string }>(() => ({}));

/** Works out what a drop is, and returns the address at which to go on with it. */
export async function openDrop(
  files: readonly DroppedFile[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const survey = await inWorker("survey", [files, onProgress], signal);
  if (survey.restored) return builderAddress(await createProject(survey.restored));
  if (survey.asPackage) return builderAddress(await createProject(survey.asPackage, { wasOpened: true }));
  usePendingImport.setState({ survey, name: dropNameOf(files) });
  return "/import/";
}
