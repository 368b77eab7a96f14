import { v4 as uuid } from "uuid";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { rememberedPublisher } from "@/lib/browser/preferences";
import { projectStorage } from "@/lib/browser/project-storage";
import { inWorker } from "@/lib/browser/worker";
import { isBackup } from "@/lib/core/convert/backup";
import { newProject } from "@/lib/core/edits/new-project";
import { saveBackup } from "../workspace/save-backup";
import { createProject } from "../workspace/sessions";

export function startBlank(): Promise<string> {
  return createProject(newProject(uuid(), rememberedPublisher()));
}

export async function openDrop(
  files: DroppedFile[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const project = await inWorker("readDrop", [files, onProgress], signal);
  if (isBackup(project.files)) return createProject(await inWorker("restoreBackup", [project.files], signal));
  return createProject(project, { wasOpened: true });
}

export async function backUp(id: string): Promise<void> {
  const saved = await projectStorage.load(id);
  if (saved) await saveBackup(saved.project);
}
