import { totalSize } from "../core/files/content";
import type { Project } from "../core/files/project";
import { openSource } from "../core/plugin/open-source";
import { check } from "../core/rules/check";
import { limits } from "../core/spec/limits";
import { findingsText, printedFindings, verdictText } from "./print-findings";
import { sourceAt } from "./read-path";

/** Returns the exit code. */
export async function runCheck(path: string, { json }: { json?: boolean }): Promise<number> {
  const report = check(await withZipSize((await openSource(await sourceAt(path))).project));
  const { ready } = report;
  process.stdout.write(
    json
      ? `${JSON.stringify({ ready, findings: printedFindings(report) }, null, 2)}\n`
      : findingsText(report) + verdictText(report),
  );
  return ready ? 0 : 1;
}

async function withZipSize(project: Project): Promise<Project> {
  if (project.zipBytes !== undefined || totalSize(project.files.values()) <= limits.packageBytes) return project;
  const { measureZip } = await import("../zip/write-zip");
  return { ...project, zipBytes: await measureZip(project.files) };
}
