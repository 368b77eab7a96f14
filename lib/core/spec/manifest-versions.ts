export const manifestVersions = ["1.28", "1.29", "1.30", "devPreview"] as const;
export type ManifestVersion = (typeof manifestVersions)[number];

export const defaultManifestVersion: ManifestVersion = "1.29";
export const manifestPath = "manifest.json";

export function isManifestVersion(value: unknown): value is ManifestVersion {
  return manifestVersions.some((version) => version === value);
}

export function schemaAddress(version: ManifestVersion): string {
  const folder = version === "devPreview" ? "vDevPreview" : `v${version}`;
  return `https://developer.microsoft.com/json-schemas/teams/${folder}/MicrosoftTeams.schema.json`;
}

/** Where a manifest's version stands beside those that can hold skills. */
export function versionStanding(value: unknown): "supported" | "older" | "newer" | "invalid" {
  if (isManifestVersion(value)) return "supported";
  const parts = typeof value === "string" ? /^([1-9]\d*)\.(0|[1-9]\d*)$/.exec(value) : null;
  if (!parts) return "invalid";
  return parts[1] === "1" && Number(parts[2]) < 28 ? "older" : "newer";
}
