import type { NextConfig } from "next";

const basePath = (process.env.STUDIO_BASE_PATH ?? "").replace(/\/$/, "");

const config: NextConfig = {
  output: "export",
  // A folder with an index.html for each page is what every plain file server understands.
  trailingSlash: true,
  basePath,
  env: { STUDIO_BASE_PATH: basePath },
  agentRules: false,
  // `npm run lint` checks types; a user's first `npm start` need not wait for that.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    resolveAlias: {
      // secretlint's rules import Node's path module.
      "node:path": { browser: "pathe" },
      // Its browser build needs a document, which a worker lacks.
      "decode-named-character-reference": "./node_modules/decode-named-character-reference/index.js",
    },
  },
};

export default config;
