import { v4 as uuid } from "uuid";
import { decodeSymbol } from "@/lib/browser/decode-picture";
import { rememberedPublisher } from "@/lib/browser/preferences";
import { projectStorage } from "@/lib/browser/project-storage";
import { applyEdits, setManifest } from "@/lib/core/edits/edit";
import { setIcons } from "@/lib/core/edits/manifest-edits";
import { newProject } from "@/lib/core/edits/new-project";
import { iconsFromSymbol } from "@/lib/core/pictures/icons-from-picture";
import { pluginOf } from "@/lib/core/plugin/plugin";
import { projectFromTemplate } from "@/lib/templates/template";
import { type TemplateName, templates } from "@/lib/templates/templates";
import { saveBackup } from "../workspace/save-backup";
import { createProject } from "../workspace/sessions";

export function startBlank(): Promise<string> {
  return createProject(newProject(uuid(), rememberedPublisher()));
}

export async function backUp(id: string): Promise<void> {
  const saved = await projectStorage.load(id);
  if (saved) await saveBackup(saved.project);
}

export async function startFromTemplate(name: TemplateName, symbol: Element, colour: string): Promise<string> {
  const project = projectFromTemplate(templates[name], uuid(), rememberedPublisher());
  const icons = iconsFromSymbol(await decodeSymbol(symbol), colour);
  return createProject(
    applyEdits(project, [setManifest(["accentColor"], colour), ...setIcons(pluginOf(project), icons)]),
  );
}
