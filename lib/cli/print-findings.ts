import { styleText } from "node:util";
import type { Report } from "../core/rules/check";
import { type Severity, severities } from "../core/rules/finding";
import { lineOf } from "../core/rules/locate";
import { withoutSecrets } from "../core/syntax/secrets";
import { visible } from "../i18n/message-values";
import rules from "../i18n/messages/en/rules.json";
import { Wording } from "../i18n/wording";

export const wording = new Wording("en", rules);

/** The documented shape of a finding in `--json`. */
export interface PrintedFinding {
  readonly code: string;
  readonly platformCode?: string;
  readonly severity: Severity;
  readonly file?: string;
  readonly line?: number;
  readonly message: string;
}

export function printedFindings({ plugin, findings }: Report): PrintedFinding[] {
  return findings.map((finding) => {
    const { code, platformCode, severity, at } = finding;
    const { title, detail } = wording.finding(finding, plugin);
    const file = at.file && withoutSecrets(at.file);
    return { code, platformCode, severity, file, line: lineOf(plugin.files, at), message: `${title} ${detail}` };
  });
}

const colours = { error: "red", warning: "yellow", advice: "cyan" } as const;

export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function findingsText(report: Report): string {
  const blocks = printedFindings(report).map(({ code, platformCode, severity, file, line, message }) => {
    const place = file === undefined ? "" : `  ${visible(file)}${line === undefined ? "" : `:${line}`}`;
    const codes = platformCode ? `${code} (${platformCode})` : code;
    return `${styled(colours[severity], severity)}  ${styled("bold", codes)}${place}\n  ${message}\n\n`;
  });
  return blocks.join("");
}

export function verdictText({ ready, findings, skipped }: Report): string {
  const counts = severities.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    const noun = severity === "advice" ? "suggestion" : severity;
    return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
  });
  const verdict = ready ? styled("green", "Ready to upload") : styled("red", "Not ready");
  const waiting = skipped.length > 0 ? ` ${skipped.length} checks need a readable manifest and did not run.` : "";
  return `${verdict}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}.${waiting}\n`;
}
