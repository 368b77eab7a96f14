import { rmSync } from "node:fs";
import { build } from "esbuild";

/** Bundles the command with all that it needs, so that the installed package has no dependencies. */
export async function buildCli() {
  rmSync("dist", { recursive: true, force: true });
  return build({
    entryPoints: { "cowork-studio": "lib/cli/main.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // jsonc-parser's main entry loads its parts in a way that cannot be bundled.
    mainFields: ["module", "main"],
    banner: {
      js: 'import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);',
    },
  });
}
