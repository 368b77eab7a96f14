import type { AccountEntry } from "../core/files/notes";
import { textAt } from "../core/syntax/json";
import { withoutSecrets } from "../core/syntax/secrets";
import { visible } from "../i18n/message-values";
import { quoted } from "../i18n/wording";
import type { Outcome } from "./convert-command";
import { findingsText, printedFindings, styled, wording } from "./print-findings";

const printedEntry = ({ kind, subject, fate, output, reasons }: AccountEntry): object => ({
  kind,
  subject: withoutSecrets(subject),
  fate,
  output,
  message: wording.reasons(reasons),
});

export function printConversion(
  outcomes: readonly Outcome[],
  leftovers: readonly AccountEntry[],
  asJson = false,
): void {
  const packages = outcomes.flatMap((outcome) => outcome.packages);
  const written = packages.filter(({ file }) => file).length;
  if (asJson) {
    const plugins = outcomes.map(({ source, account, packages: own }) => ({
      source: withoutSecrets(source),
      packages: own.map(({ report, file }) => {
        const { name, manifest } = report.plugin;
        return {
          name: withoutSecrets(name),
          id: textAt(manifest, ["id"]),
          ready: report.ready,
          file,
          findings: printedFindings(report),
        };
      }),
      account: account.map(printedEntry),
    }));
    process.stdout.write(
      `${JSON.stringify({ ready: written === packages.length, plugins, account: leftovers.map(printedEntry) }, null, 2)}\n`,
    );
    return;
  }
  const isAlone = outcomes.length === 1;
  const blocks = outcomes.map(({ source, account, packages: own }) => {
    const results = own.map(({ report, file }) => {
      const verdict = file
        ? `${styled("green", "Wrote")} ${visible(file)}`
        : `${styled("red", "Not written:")} “${quoted(report.plugin.name)}” has errors.`;
      return `${findingsText(report)}${verdict}\n`;
    });
    return `${styled("bold", `== ${quoted(source)}`)}\n${accountText(isAlone ? [...account, ...leftovers] : account)}\n${results.join("")}\n`;
  });
  const rest =
    leftovers.length > 0 && !isAlone
      ? `${styled("bold", "== The rest of the source")}\n${accountText(leftovers)}\n`
      : "";
  const lacksPublisher = packages.some(({ report }) =>
    report.findings.some(({ blank, at }) => blank && at.path?.[0] === "developer"),
  );
  const hint = lacksPublisher
    ? "Give the publisher with --developer-name, --website-url, --privacy-url and --terms-url.\n"
    : "";
  process.stdout.write(
    `${blocks.join("")}${rest}${hint}${written} of ${packages.length} ${packages.length === 1 ? "package" : "packages"} written.\n`,
  );
}

function accountText(account: readonly AccountEntry[]): string {
  const listed = (fate: AccountEntry["fate"], title: string): string => {
    const lines = account
      .filter((entry) => entry.fate === fate)
      .map(
        ({ kind, subject, reasons }) =>
          `  ${kind === "file" ? "" : `${kind} `}${visible(withoutSecrets(subject))}: ${wording.reasons(reasons)}\n`,
      );
    return lines.length > 0 ? `${title}\n${lines.join("")}` : "";
  };
  const carried = account.filter(({ fate }) => fate === "carried").length;
  return `${carried > 0 ? `Carried over unchanged: ${carried}\n` : ""}${listed("changed", "Changed:")}${listed("leftOut", "Left out:")}`;
}
