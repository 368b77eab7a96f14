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
  // secretlint's rules import Node's path module.
  turbopack: { resolveAlias: { "node:path": { browser: "pathe" } } },
};

export default config;
