import { isObject, type JsonObject, valueAt } from "../syntax/json";

/** Where Microsoft's toolkit keeps what a Cowork manifest says and a plugin.json cannot. */
export const toolkitKey = "x-microsoft-365-agents-toolkit";

/** Agent Plugins allows a client's data only under `extensions`, by a reverse domain name. */
export const toolkitExtension = "com.microsoft.agents-toolkit";

/** The folder of an export that holds the Cowork package's own files, so that coming back loses nothing. */
export const keepsakeFolder = "x-cowork";
export const keepsakeManifest = `${keepsakeFolder}/cowork-manifest.json`;

export function exportBlockOf(listing: JsonObject): JsonObject | undefined {
  return [[toolkitKey], ["extensions", toolkitExtension], ["extensions", toolkitKey]]
    .map((path) => valueAt(listing, path))
    .find(isObject);
}
