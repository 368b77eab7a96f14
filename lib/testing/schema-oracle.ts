import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const validators = new Map();

/** A second opinion on Microsoft's schema, from a validator that the studio does not use. */
export function isValidByAjv(manifest) {
  const folder = manifest.manifestVersion === "devPreview" ? "vDevPreview" : `v${manifest.manifestVersion}`;
  if (!validators.has(folder)) {
    const ajv = new (require("ajv-draft-04"))({ strict: false, unicodeRegExp: false, logger: false });
    require("ajv-formats")(ajv);
    validators.set(
      folder,
      ajv.compile(require(`@microsoft/app-manifest/build/json-schemas/teams/${folder}/MicrosoftTeams.schema.json`)),
    );
  }
  return validators.get(folder)(manifest);
}
