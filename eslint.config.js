import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

const tests = ["**/*.test.ts", "lib/testing/**", "e2e/**", "bench/**"];
const screens = ["home", "builder", "importer", "inspector", "rules"];
const coreLayers = ["plugin", "guide", "edits", "rules", "review", "convert"];
const libraries = ["zip", "documents", "mcp", "templates", "i18n", "workspace", "browser", "cli"];

/** The folders and packages that the files under `folder` may not import. */
function mayNotImport(folder, folders, packages = []) {
  const patterns = [
    {
      regex: `^(\\.\\./|@/(lib/|components/)?)+(${folders.join("|")})/`,
      message: "See the layers in docs/architecture.md.",
    },
    ...packages.map((name) => ({ regex: `^${name}`, message: "See the layers in docs/architecture.md." })),
  ];
  return { files: [`${folder}/**`], ignores: tests, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const except = (names, ...allowed) => names.filter((name) => !allowed.includes(name));
const ui = ["react", "next", "monaco-editor"];
const inCore = (folder, above) => mayNotImport(`lib/core/${folder}`, [...above, ...libraries], [...ui, "node:"]);

export default defineConfig(
  globalIgnores([".next", "out", "dist", "test-results", "next-env.d.ts", "public"]),
  js.configs.recommended,
  ts.configs.recommended,
  // The type checker knows the globals of each environment.
  { rules: { "no-undef": "off" } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: tests,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  { files: ["app/**", "components/**"], extends: [reactHooks.configs.flat.recommended] },

  ...["files", "syntax", "spec", "pictures"].map((folder) => inCore(folder, coreLayers)),
  ...coreLayers.map((folder, index) => inCore(folder, coreLayers.slice(index + 1))),
  {
    files: ["lib/core/**"],
    ignores: tests,
    rules: {
      "no-restricted-globals": ["error", "window", "navigator", "localStorage", "indexedDB", "fetch", "Date", "crypto"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  ...["zip", "mcp", "templates", "i18n", "workspace"].map((folder) =>
    mayNotImport(`lib/${folder}`, except(libraries, folder), ui),
  ),
  mayNotImport("lib/documents", except(libraries, "documents", "zip"), ui),
  mayNotImport("lib/browser", ["cli"], ui),
  mayNotImport("lib/cli", ["workspace", "browser"], ui),
  mayNotImport("components", ["cli", ...screens], ["monaco-editor"]),
  mayNotImport("components/editor", ["cli", ...screens]),
  ...screens.map((screen) =>
    mayNotImport(`components/${screen}`, ["cli", ...except(screens, screen)], ["monaco-editor"]),
  ),
  mayNotImport("app", ["lib"]),
);
