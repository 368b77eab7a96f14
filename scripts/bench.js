import { pathToFileURL } from "node:url";
import { ensureChromium } from "./chromium.js";
import { ensureBuilt } from "./set-up.js";

ensureBuilt();
ensureChromium();
const { build } = await import("esbuild");
const outfile = "node_modules/.cache/bench/main.mjs";
await build({
  entryPoints: ["bench/main.ts"],
  outfile,
  bundle: true,
  external: ["@playwright/test"],
  banner: { js: 'import { createRequire as required } from "node:module"; const require = required(import.meta.url);' },
  mainFields: ["module", "main"],
  platform: "node",
  format: "esm",
});
await import(pathToFileURL(outfile).href);
