import transliterate from "@sindresorhus/transliterate";
import { baseName, extensionOf, splitExtension } from "../files/paths";

const scriptTypes = new Set("py js mjs cjs ts mts sh bash".split(" "));
const pictureTypes = new Set("png jpg jpeg gif bmp".split(" "));
const documentTypes = new Set([
  ..."json xml yaml yml ini config utf8 log md txt rtf html htm csv tsv".split(" "),
  ..."docx doc docm pdf ppt pptx ppsm xlsx xls xlsm".split(" "),
]);
const refusedTypes = new Set(["svg", "css"]);

export const companionFolders = ["references", "scripts", "assets"] as const;
export type CompanionFolder = (typeof companionFolders)[number];

export function companionFolderFor(name: string): CompanionFolder {
  const type = extensionOf(name);
  if (scriptTypes.has(type) || type === "ps1") return "scripts";
  return pictureTypes.has(type) || type === "svg" || type === "webp" ? "assets" : "references";
}

export function isRefusedType(name: string): boolean {
  return refusedTypes.has(extensionOf(name));
}

export function isListedType(name: string): boolean {
  const type = extensionOf(name);
  return scriptTypes.has(type) || pictureTypes.has(type) || documentTypes.has(type);
}

/** These hold passwords and tokens as a rule, so they are never taken in or renamed into visible files. */
export function isSettingsFile(path: string): boolean {
  const isHiddenDocument = /\.(md|txt|pdf|docx|xlsx|pptx|csv|png|jpe?g)$/i.test(path) && !/(^|\/)\.env/.test(path);
  const isHidden = baseName(path).startsWith(".") && !isHiddenDocument;
  return isHidden || /(^|\/)(\.[^/]+\/|([^/]+\.env|mcp\.json|settings\.local\.json)$)/.test(path);
}

const reserved = /^(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9])(?=\.|$)/i;
// Marks count as letters: macOS stores "é" as "e" followed by an accent.
const unsafeCharacters = /[^\p{L}\p{M}\p{Nd}_.! -]+/gu;

export type NameFault = "hidden" | "reserved" | "unsafe" | "non-ascii";

/** The gravest fault among the segments of a path inside a skill. */
export function nameFaultOf(path: string): NameFault | undefined {
  const segments = path.split("/");
  if (segments.some((segment) => segment.startsWith("."))) return "hidden";
  if (segments.some((segment) => reserved.test(segment))) return "reserved";
  if (segments.some((segment) => segment.search(unsafeCharacters) >= 0)) return "unsafe";
  return /[^ -~]/.test(path) ? "non-ascii" : undefined;
}

/** The nearest path that Cowork takes. Letters with no Latin spelling stay: they are the meaning. */
export function repairedPath(path: string): string {
  return path
    .split("/")
    .map((segment) => (nameFaultOf(segment) ? repairedSegment(segment) : segment))
    .join("/");
}

function repairedSegment(segment: string): string {
  const [stem, extension] = splitExtension(segment.replace(/^[.\s]+/, ""));
  const name = (repairedWords(stem) || "file").replace(reserved, "$1-file");
  const type = repairedWords(extension).toLowerCase();
  return type ? `${name}.${type}` : name;
}

function repairedWords(words: string): string {
  const latin = transliterate(words.normalize("NFKC").replaceAll("&", " and "));
  return latin
    .replace(/['’]/g, "")
    .replace(unsafeCharacters, " ")
    .replace(/^[. ]+/, "")
    .split(" ")
    .filter(Boolean)
    .join(" ");
}
