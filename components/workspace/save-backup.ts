import { saveFile } from "@/lib/browser/save-file";
import { inWorker } from "@/lib/browser/worker";
import { backupExtension } from "@/lib/core/convert/backup";
import type { Project } from "@/lib/core/files/project";
import { fileStemOf } from "@/lib/core/plugin/package-name";
import { pluginOf } from "@/lib/core/plugin/plugin";

export async function saveBackup(project: Project): Promise<void> {
  saveFile(await inWorker("writeBackup", [project]), `${fileStemOf(pluginOf(project))}.${backupExtension}`);
}
