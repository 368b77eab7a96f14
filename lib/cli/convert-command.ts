import { existsSync, lstatSync, writeFileSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { Answers } from "../core/convert/answers";
import { isBackup, restoreBackup } from "../core/convert/backup";
import { converterFor } from "../core/convert/converter";
import { type ExportFormat, exportPlugin } from "../core/convert/export-plugin";
import type { FileTree } from "../core/files/content";
import type { AccountEntry } from "../core/files/notes";
import { Refusal } from "../core/files/refusal";
import { openSource } from "../core/plugin/open-source";
import { zipNamesOf } from "../core/plugin/package-name";
import { check, type Report } from "../core/rules/check";
import { surveyWithDocuments } from "../documents/survey-documents";
import { streamZip } from "../zip/write-zip";
import { printConversion } from "./print-conversion";
import { sourceAt } from "./read-path";

export interface ConvertOptions {
  readonly output: string;
  readonly to: "m365" | ExportFormat;
  readonly developerName?: string;
  readonly websiteUrl?: string;
  readonly privacyUrl?: string;
  readonly termsUrl?: string;
  readonly appId?: string;
  readonly defaultAuthType: "Auto" | NonNullable<Answers["defaultAuthType"]>;
  readonly force?: boolean;
  readonly json?: boolean;
}

export interface Outcome {
  readonly source: string;
  readonly account: readonly AccountEntry[];
  /** `file` is absent for a package that was not written. */
  readonly packages: { report: Report; file?: string }[];
}

/** Returns the exit code. */
export async function runConvert(path: string, options: ConvertOptions): Promise<number> {
  const { output, to, appId, defaultAuthType } = options;
  let opened = await openSource(await sourceAt(path, true));
  if (isBackup(opened.whole.files)) {
    const project = await restoreBackup(opened.whole.files);
    opened = { ...opened, project, whole: project };
  }
  const survey = await surveyWithDocuments(opened, basename(resolve(path)));
  if (survey.plugins.length === 0) throw new Refusal("nothing-to-convert");
  if (appId && survey.plugins.length > 1)
    throw new Error(`--app-id is for one plugin, and this holds ${survey.plugins.length}.`);

  const publisher = {
    name: options.developerName,
    websiteUrl: options.websiteUrl,
    privacyUrl: options.privacyUrl,
    termsOfUseUrl: options.termsUrl,
  };
  const answers: Answers = {
    publisher,
    appId,
    defaultAuthType: defaultAuthType === "Auto" ? undefined : defaultAuthType,
  };
  const convert = converterFor(survey);
  const outcomes: Outcome[] = [];
  for (const found of survey.plugins) {
    const { packages, account } = await convert(found, answers);
    outcomes.push({
      source: found.name,
      account,
      packages: packages.map((project) => ({ report: forTarget(check(project), to) })),
    });
  }

  const ready = outcomes.flatMap(({ packages }) => packages).filter(({ report }) => report.ready);
  const files = zipNamesOf(ready.map(({ report }) => report.plugin)).map((name) => join(output, name));
  // Checked for all before any is written, so that a refusal leaves no half-finished result.
  const existing = options.force ? undefined : files.find((file) => lstatSync(file, { throwIfNoEntry: false }));
  if (existing) throw new Error(`“${existing}” exists already, so nothing was written. Use --force to replace it.`);
  if (ready.length > 0 && !existsSync(output)) await mkdir(output, { recursive: true });
  for (const [index, result] of ready.entries()) {
    const { plugin } = result.report;
    result.file = files[index] ?? "";
    await writeWhole(result.file, to === "m365" ? plugin.files : exportPlugin(plugin, to));
  }
  printConversion(outcomes, survey.leftovers, options.json);
  return outcomes.every(({ packages }) => packages.every(({ file }) => file)) ? 0 : 1;
}

/** Other tools do not ask for a publisher, so one that is not known is no error there. */
function forTarget(report: Report, to: ConvertOptions["to"]): Report {
  if (to === "m365") return report;
  const findings = report.findings.filter(({ blank, at }) => !(blank && at.path?.[0] === "developer"));
  return { ...report, findings, ready: findings.every(({ severity }) => severity !== "error") };
}

/** Through a rename, which leaves no half-written zip and replaces a link rather than following it. */
async function writeWhole(file: string, files: FileTree): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    const handle = await open(draft, "wx");
    await streamZip(files, (part) => {
      writeFileSync(handle.fd, part);
      return true;
    }).finally(() => handle.close());
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
