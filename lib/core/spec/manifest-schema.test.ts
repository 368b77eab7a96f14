import fc from "fast-check";
import { expect, test } from "vitest";
import { isValidByAjv } from "../../testing/schema-oracle";
import { connector, manifestWith } from "../../testing/packages";
import { textsIn, withValueAt } from "../syntax/json";
import { schemaViolations } from "./manifest-schema";
import { manifestVersions } from "./manifest-versions";

test.each(manifestVersions)("on %s, the schema check agrees with Ajv about changed manifests", (manifestVersion) => {
  const valid = manifestWith({
    manifestVersion,
    agentConnectors: [connector({ mcpToolDescription: { file: "tools.json" } })],
  });
  const paths = [...textsIn(valid)]
    .flatMap(([path]) => [path, path.slice(0, -1), [...path.slice(0, -1), "extra"]])
    .filter((path) => path.length > 0 && path[0] !== "manifestVersion");
  const value = fc.constantFrom(
    undefined,
    null,
    1,
    true,
    "",
    "x",
    "x".repeat(33),
    "x".repeat(5000),
    "OAuthPluginVault",
    [],
    {},
  );
  fc.assert(
    fc.property(fc.constantFrom(...paths), value, (path, changed) => {
      const manifest = withValueAt(valid, path, changed);
      expect(schemaViolations(manifest, manifestVersion).length === 0).toBe(isValidByAjv(manifest));
    }),
  );
});
