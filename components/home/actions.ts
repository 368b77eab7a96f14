import { v4 as uuid } from "uuid";
import { rememberedPublisher } from "@/lib/browser/preferences";
import { projectStorage } from "@/lib/browser/project-storage";
import { newProject } from "@/lib/core/edits/new-project";
import { saveBackup } from "../workspace/save-backup";
import { createProject } from "../workspace/sessions";

export function startBlank(): Promise<string> {
  return createProject(newProject(uuid(), rememberedPublisher()));
}

export async function backUp(id: string): Promise<void> {
  const saved = await projectStorage.load(id);
  if (saved) await saveBackup(saved.project);
}
