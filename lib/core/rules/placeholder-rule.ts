import { memoize } from "../files/memoize";
import { type JsonObject, type KeyPath, samePath, textsIn } from "../syntax/json";
import { fillIn, isAddressPath, makeId } from "./manifest-fixes";
import { inManifest, manifestRule } from "./rule";

const toolkitVariable = /\$\{\{[^{}]{1,100}}}/;
const anyForm =
  /\$?\{\{[^{}]{1,100}}}|\$\{[^{}]{1,100}}|<[^<>]{1,100}>|__[A-Za-z]\w{0,100}__|(?<![A-Za-z])(?:YOUR[_-]|REPLACE[_-]WITH[_-])[A-Z][A-Z\d_-]*/;

// The first is what Microsoft's converter invents; the others are from its documentation.
const sampleReference = /^([\w.]+-[\w.-]+-auth|A1bC2dE3fH4iJ5kL6mN7oP8qR9sT0u|Y29udG9zby1tY3Atc2VydmVyLWF1dGg=)$/;

export function placeholderIn(path: KeyPath, text: string): string | undefined {
  const key = String(path.findLast((step) => typeof step === "string"));
  if (key === "referenceId" && sampleReference.test(text.slice(0, 300))) return text;
  const found = anyForm.exec(text)?.[0];
  const isIdOrAddress = /^id$|Id$|^(resource|validDomains|version)$/.test(key) || isAddressPath(path);
  // Prose may well speak of <client> or {{name}}.
  return isIdOrAddress || found === text.trim() ? found : toolkitVariable.exec(text)?.[0];
}

const placeholdersIn = memoize((manifest: JsonObject) =>
  [...textsIn(manifest)].flatMap(([path, text]) => {
    const name = placeholderIn(path, text);
    return name === undefined ? [] : [{ path, text, name }];
  }),
);

export const placeholder = manifestRule({
  code: "placeholder",
  severity: "error",
  basis: ["field"],
  reportedAs: ["Invalid encoded OAuthConfigurationId"],
  check: (manifest) =>
    placeholdersIn(manifest).map(({ path, text, name }) => ({
      at: inManifest(...path),
      args: { name },
      fixes: [...(samePath(path, ["id"]) ? [makeId] : []), fillIn(path, name === text.trim() ? "" : text)],
    })),
});
