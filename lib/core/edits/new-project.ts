import { textContent } from "../files/content";
import type { Project } from "../files/project";
import { defaultAccentColor, standInIcon } from "../pictures/stand-in-icons";
import { defaultManifestVersion, manifestPath, schemaAddress } from "../spec/manifest-versions";
import { printJson } from "../syntax/edit-json";

export interface Publisher {
  readonly name: string;
  readonly websiteUrl: string;
  readonly privacyUrl: string;
  readonly termsOfUseUrl: string;
}

const unknownPublisher: Publisher = { name: "", websiteUrl: "", privacyUrl: "", termsOfUseUrl: "" };

export function newProject(id: string, publisher: Publisher = unknownPublisher): Project {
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
