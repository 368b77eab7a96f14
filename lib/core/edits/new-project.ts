import { textContent } from "../files/content";
import type { Project } from "../files/project";
import { defaultAccentColor, standInIcon } from "../pictures/stand-in-icons";
import { defaultManifestVersion, manifestPath, schemaAddress } from "../spec/manifest-versions";
import { printJson } from "../syntax/edit-json";
import { type Json, textAt } from "../syntax/json";

export interface Publisher {
  readonly name: string;
  readonly websiteUrl: string;
  readonly privacyUrl: string;
  readonly termsOfUseUrl: string;
}

export const publisherKeys = ["name", "websiteUrl", "privacyUrl", "termsOfUseUrl"] as const;

export function publisherOf(manifest: Json | undefined): Publisher {
  const text = (key: keyof Publisher): string => textAt(manifest, ["developer", key]) ?? "";
  return {
    name: text("name"),
    websiteUrl: text("websiteUrl"),
    privacyUrl: text("privacyUrl"),
    termsOfUseUrl: text("termsOfUseUrl"),
  };
}

export function newProject(id: string, publisher: Publisher = publisherOf(undefined)): Project {
  const manifest = {
    $schema: schemaAddress(defaultManifestVersion),
    manifestVersion: defaultManifestVersion,
    version: "1.0.0",
    id,
    developer: { ...publisher },
    name: { short: "" },
    description: { short: "", full: "" },
    icons: { color: "color.png", outline: "outline.png" },
    accentColor: defaultAccentColor,
  };
  return {
    files: new Map([
      [manifestPath, textContent(printJson(manifest))],
      [manifest.icons.color, standInIcon("color", defaultAccentColor)],
      [manifest.icons.outline, standInIcon("outline", defaultAccentColor)],
    ]),
    zipFaults: [],
  };
}
