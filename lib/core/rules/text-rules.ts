import { type Edit, setManifest, writeText } from "../edits/edit";
import { rewriteTexts } from "../edits/update-mentions";
import { type Content, isText } from "../files/content";
import { connectorPath } from "../plugin/connector";
import { parsedFiles, type Plugin } from "../plugin/plugin";
import { scanOf } from "../plugin/references";
import { manifestPath } from "../spec/manifest-versions";
import { splice } from "../syntax/positions";
import { findSecrets, keyInQuery, secretHint } from "../syntax/secrets";
import { withoutHiddenText } from "../syntax/text-scan";
import type { Observation } from "./finding";
import { type Fix, reviewedFix, safeFix } from "./fix";
import { inManifest, packageRule } from "./rule";

const textEncoding = packageRule({
  code: "text-encoding",
  severity: "warning",
  basis: ["teams"],
  check: (plugin) =>
    Array.from(parsedFiles(plugin), ([file, content]) => {
      if (content.kind === "text" || content.text === undefined || content.encoding === "utf-8") return undefined;
      const { text, encoding } = content;
      const variant = encoding === "utf-16" ? "utf16" : "bom";
      return {
        at: { file },
        variant,
        args: { name: file },
        fixes: [safeFix("saveAsUtf8", () => [writeText(file, text)])],
      };
    }),
});

const textUnreadable = packageRule({
  code: "text-unreadable",
  severity: "error",
  basis: ["ours"],
  check: (plugin) =>
    Array.from(parsedFiles(plugin), ([file, { text }]) => text === undefined && { at: { file }, args: { name: file } }),
});

const passwordInAddress = /(?<=^\s*[a-z]+:\/\/)[^/@\s]*:[^/\s]+@/i;

function secretsIn(plugin: Plugin, certain: boolean): Observation[] {
  const addresses = plugin.connectors.flatMap(({ address }) =>
    passwordInAddress.test(address ?? "") ? [address] : [],
  );
  const found: Observation[] = [];
  for (const [file, content] of plugin.files) {
    for (const { span, line, hint, ...hit } of scanOf(content).secrets) {
      const secret = file === manifestPath ? content.text?.slice(span.start, span.end) : undefined;
      // A connector's address has a finding of its own.
      if (hit.certain !== certain || (secret && addresses.some((address) => address?.includes(secret)))) continue;
      const remove = (): Promise<Edit[]> => rewrite(file, content, (text) => splice(text, span, "[removed]"));
      found.push({
        at: { file, span, line },
        variant: "inFile",
        args: { name: file, hint },
        fixes: [isText(content) ? reviewedFix("removeSecret", remove) : leaveOut(file)],
      });
    }
  }
  return found;
}

const leaveOut = (file: string): Fix => reviewedFix("leaveOut", () => [{ op: "remove", file }]);

function rewrite(file: string, content: Content, change: (text: string) => string): Promise<Edit[]> {
  return rewriteTexts([[file, content]], change);
}

const secretFound = packageRule({
  code: "secret-found",
  severity: "error",
  basis: ["doc"],
  check: (plugin) => [
    secretsIn(plugin, true),
    plugin.connectors.map(({ index, title, address = "" }) => {
      const path = connectorPath(index, "address");
      const remove = (): Edit[] => [setManifest(path, address.replace(passwordInAddress, ""))];
      return (
        passwordInAddress.test(address) && {
          at: inManifest(...path),
          variant: "inAddress",
          args: { connector: title },
          fixes: [reviewedFix("removeSecret", remove)],
        }
      );
    }),
  ],
});

const secretSuspected = packageRule({
  code: "secret-suspected",
  severity: "warning",
  basis: ["ours"],
  check: (plugin) => [
    secretsIn(plugin, false),
    plugin.connectors.map(({ index, address = "" }) => {
      const [parameter, key] = keyInQuery.exec(address) ?? [];
      if (!parameter || !key || findSecrets(address).length > 0) return undefined;
      const path = connectorPath(index, "address");
      const remove = (): Edit[] => [setManifest(path, address.replace(parameter, "").replace(/[?&]$/, ""))];
      return {
        at: inManifest(...path),
        variant: "inFile",
        args: { name: manifestPath, hint: secretHint(key) },
        fixes: [reviewedFix("removeSecret", remove)],
      };
    }),
  ],
});

// Reference files are instructions too, as far as the agent can tell.
const hiddenText = packageRule({
  code: "hidden-text",
  severity: "warning",
  basis: ["ours"],
  check: ({ files }) =>
    Array.from(files, ([file, content]) => {
      const { hidden } = scanOf(content);
      return (
        hidden && {
          at: { file, span: hidden.span, line: hidden.line },
          args: { name: file, count: hidden.count },
          fixes: [
            isText(content)
              ? reviewedFix("removeHidden", () => rewrite(file, content, withoutHiddenText))
              : leaveOut(file),
          ],
        }
      );
    }),
});

export const textRules = [textEncoding, textUnreadable, secretFound, secretSuspected, hiddenText];
