import { setManifest, writeText } from "../edits/edit";
import { otherFormatOf } from "../plugin/other-formats";
import { manifestPath, versionStanding } from "../spec/manifest-versions";
import { listAt, textAt } from "../syntax/json";
import { repairJson } from "../syntax/repair-json";
import { reviewedFix, safeFix } from "./fix";
import { fillIn, moveToDefaultVersion, setTo } from "./manifest-fixes";
import { inManifest, isUnreadable, manifestRule, packageRule } from "./rule";

const manifestMissing = packageRule({
  code: "manifest-missing",
  severity: "error",
  basis: ["doc"],
  check: (plugin) => {
    if (plugin.manifestFile.content || isUnreadable(plugin, manifestPath)) return undefined;
    const name = [...plugin.files.keys()].find((path) => /^manifest\.json(\.txt|\.json)?$/i.test(path));
    if (name !== undefined) {
      const rename = safeFix("renameTo", () => [{ op: "move", from: name, to: manifestPath }], { name: manifestPath });
      return { at: { file: name }, variant: "misnamed", args: { name }, fixes: [rename] };
    }
    const format = otherFormatOf(plugin.files);
    return format ? { at: {}, variant: "otherFormat", args: { format } } : { at: {}, variant: "absent" };
  },
});

const manifestSyntax = packageRule({
  code: "manifest-syntax",
  severity: "error",
  basis: ["doc"],
  check: ({ manifestFile: { fault, content } }) => {
    if (!fault) return undefined;
    const repaired = repairJson(content?.text ?? "");
    return {
      at: { file: manifestPath, span: fault.span },
      variant: fault.cause,
      fixes: repaired === undefined ? [] : [safeFix("repairSyntax", () => [writeText(manifestPath, repaired)])],
    };
  },
});

const manifestVersionOld = manifestRule({
  code: "manifest-version-old",
  severity: "error",
  basis: ["schema"],
  check: (manifest, plugin) =>
    versionStanding(manifest.manifestVersion) === "older" &&
    listAt(manifest, ["agentSkills"]).length > 0 && {
      at: inManifest("manifestVersion"),
      args: { version: textAt(manifest, ["manifestVersion"]) ?? "" },
      fixes: [moveToDefaultVersion(plugin)],
    },
});

const manifestVersionUnknown = manifestRule({
  code: "manifest-version-unknown",
  severity: "warning",
  basis: ["ours"],
  check: (manifest, plugin) =>
    versionStanding(manifest.manifestVersion) === "newer" && {
      at: inManifest("manifestVersion"),
      args: { version: textAt(manifest, ["manifestVersion"]) ?? "" },
      fixes: [{ ...moveToDefaultVersion(plugin), safe: false }],
    },
});

const requiredTexts = [
  ["name", "short"],
  ["description", "short"],
  ["description", "full"],
  ["developer", "name"],
];

const manifestEmptyField = manifestRule({
  code: "manifest-empty-field",
  severity: "error",
  basis: ["teams"],
  check: (manifest) =>
    requiredTexts.map(
      (path) =>
        textAt(manifest, path)?.trim() === "" && { at: inManifest(...path), blank: true, fixes: [fillIn(path)] },
    ),
});

const versionFormat = manifestRule({
  code: "version-format",
  severity: "error",
  basis: ["teams"],
  check: ({ version }) =>
    typeof version === "string" &&
    !/^\d+(\.\d+)*$/.test(version) && {
      at: inManifest("version"),
      variant: version.trim() ? "default" : "blank",
      args: { version },
      fixes: [setTo(["version"], /\d+(\.\d+)*/.exec(version)?.[0] ?? "1.0.0")],
    },
});

const versionZero = manifestRule({
  code: "version-zero",
  severity: "warning",
  basis: ["teams", "field"],
  reportedAs: ["VersionHasMajorLessThan1"],
  check: ({ version }) =>
    typeof version === "string" &&
    /^0+(\.|$)/.test(version) && { at: inManifest("version"), args: { version }, fixes: [setTo(["version"], "1.0.0")] },
});

export const publisherAddresses = ["websiteUrl", "privacyUrl", "termsOfUseUrl"].map((key) => ["developer", key]);

const urlNotHttps = manifestRule({
  code: "url-not-https",
  severity: "warning",
  basis: ["teams"],
  check: (manifest) =>
    publisherAddresses.map((path) => {
      const address = textAt(manifest, path) ?? "";
      const secure = address.replace(/^http:/i, "https:");
      return (
        secure !== address && {
          at: inManifest(...path),
          fixes: [reviewedFix("useHttps", () => [setManifest(path, secure)])],
        }
      );
    }),
});

export const manifestRules = [
  manifestMissing,
  manifestSyntax,
  manifestVersionOld,
  manifestVersionUnknown,
  manifestEmptyField,
  versionFormat,
  versionZero,
  urlNotHttps,
];
