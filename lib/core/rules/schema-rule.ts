import { setManifest } from "../edits/edit";
import { memoize } from "../files/memoize";
import { defaultAccentColor, isHexColor } from "../pictures/stand-in-icons";
import type { Plugin } from "../plugin/plugin";
import { schemaLength } from "../spec/limits";
import { type SchemaViolation, schemaViolations } from "../spec/manifest-schema";
import { manifestPath, versionStanding } from "../spec/manifest-versions";
import { parseWebAddress, understoodAddress } from "../syntax/addresses";
import { isObject, type Json, type JsonObject, type KeyPath, listAt, textAt, valueAt } from "../syntax/json";
import { shortened } from "../syntax/shorten";
import type { Observation } from "./finding";
import { type Fix, reviewedFix, safeFix, textFix } from "./fix";
import { fillIn, isAddressPath, makeId, moveToDefaultVersion, setTo } from "./manifest-fixes";
import { publisherAddresses } from "./manifest-rules";
import { inManifest, packageRule } from "./rule";

const violationsOf = memoize((manifest: JsonObject): SchemaViolation[] => [
  ...schemaViolations(manifest, manifest.manifestVersion),
  // The schema looks no further than "https://".
  ...publisherAddresses
    .filter((path) => typeof valueAt(manifest, path) === "string" && !parseWebAddress(textAt(manifest, path) ?? ""))
    .map((path) => ({ path, keyword: "pattern", expected: undefined })),
]);

export const manifestSchema = packageRule({
  code: "manifest-schema",
  severity: "error",
  basis: ["schema"],
  check: (plugin) => {
    const { manifest, manifestFile } = plugin;
    if (!manifest) return manifestFile.value !== undefined && { at: { file: manifestPath }, variant: "notAnObject" };
    const standing = versionStanding(manifest.manifestVersion);
    const wrongVersion = {
      at: inManifest("manifestVersion"),
      variant: "version",
      fixes: [moveToDefaultVersion(plugin)],
    };
    if (standing === "invalid") return wrongVersion;
    if (standing === "older") {
      // With skills, the old version is the one fault behind whatever its schema would say.
      if (listAt(manifest, ["agentSkills"]).length > 0) return undefined;
      if (manifest.manifestVersion !== "1.27" && manifest.agentConnectors !== undefined) return wrongVersion;
    }
    return violationsOf(manifest).map((violation) => ({
      at: inManifest(...violation.path),
      ...explain(plugin, violation),
    }));
  },
});

function explain(plugin: Plugin, { path, keyword, expected }: SchemaViolation): Omit<Observation, "at"> {
  const value = valueAt(plugin.manifest, path);
  const limit = Number(expected);
  switch (keyword) {
    case "required":
      return { variant: "missing", blank: true, fixes: supply(plugin, path) };
    case "additionalProperties": {
      const remove = path.join() === "packageName" ? safeFix : reviewedFix;
      const name = String(path.at(-1));
      return {
        variant: "unknownKey",
        args: { name },
        fixes: [remove("removeKey", () => [setManifest(path, undefined)], { name })],
      };
    }
    case "maxLength": {
      const text = textAt(plugin.manifest, path) ?? "";
      const shorten = textFix("shorten", { initial: shortened(text, limit), limit }, (short) => [
        setManifest(path, short),
      ]);
      return { variant: "tooLong", args: { limit, over: schemaLength(text) - limit }, fixes: [shorten] };
    }
    case "maxItems":
      return { variant: "tooMany", args: { limit } };
    case "enum":
    case "const": {
      const choices = [expected].flat().filter((choice) => typeof choice === "string");
      const meant = choices.find(
        (choice) => typeof value === "string" && choice.toLowerCase() === value.trim().toLowerCase(),
      );
      return { variant: "choice", args: { choices: choices.join(", ") }, fixes: meant ? [setTo(path, meant)] : [] };
    }
    case "type":
      return {
        variant: "type",
        args: { type: textAt([expected ?? null].flat(), [0]) },
        fixes: retype(path, value, expected),
      };
    default:
      return typeof value === "string" ? misshapen(path, value) : { variant: "other" };
  }
}

function misshapen(path: KeyPath, text: string): Omit<Observation, "at"> {
  if (text.trim() === "") return { variant: "missing", blank: true, fixes: [defaultFor(path) ?? fillIn(path)] };
  if (isAddressPath(path)) {
    const understood = understoodAddress(text);
    const isBetter = understood !== text && parseWebAddress(understood);
    return { variant: "address", fixes: [isBetter ? setTo(path, understood) : fillIn(path, text)] };
  }
  if (path.join() === "id") return { variant: "id", fixes: [{ ...makeId, safe: false }] };
  if (path.join() !== "accentColor") return { variant: "other", fixes: [fillIn(path, text)] };
  const color = `#${text
    .trim()
    .replace(/^#/, "")
    .replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3")}`;
  return {
    variant: "color",
    fixes: [isHexColor(color) ? setTo(path, color) : { ...setTo(path, defaultAccentColor), safe: false }],
  };
}

function defaultFor(path: KeyPath): Fix | undefined {
  const key = path.join(".");
  if (key === "id") return makeId;
  if (key === "version") return setTo(path, "1.0.0");
  return key === "accentColor" ? setTo(path, defaultAccentColor) : undefined;
}

// Blank fields, which each then get a finding that leads to them.
const emptyGroups: Record<string, Json> = {
  developer: { name: "", websiteUrl: "", privacyUrl: "", termsOfUseUrl: "" },
  name: { short: "" },
  description: { short: "", full: "" },
};

function supply({ manifest, name }: Plugin, path: KeyPath): Fix[] {
  const key = path.join(".");
  if (Object.hasOwn(emptyGroups, key)) return [safeFix("addFields", () => [setManifest(path, emptyGroups[key])])];
  if (key === "name.full" && name) return [setTo(path, name)];
  const isKnownText =
    path.length === 2 && isObject(manifest?.[path[0] ?? ""]) && Object.hasOwn(emptyGroups, path[0] ?? "");
  return [defaultFor(path) ?? (isKnownText ? fillIn(path) : [])].flat();
}

function retype(path: KeyPath, value: Json | undefined, expected: Json | undefined): Fix[] {
  if (expected === "string" && typeof value === "number") return [setTo(path, String(value))];
  if (expected === "array" && isObject(value)) return [safeFix("repairSyntax", () => [setManifest(path, [value])])];
  const name = String(path.at(-1));
  const remove = (value === null ? safeFix : reviewedFix)("removeKey", () => [setManifest(path, undefined)], { name });
  return expected === "string" && value !== null ? [fillIn(path), remove] : [remove];
}
