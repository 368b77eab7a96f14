import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const bundled = { bundle: true, minify: true, target: "es2022", define: { "process.env.NODE_ENV": '"production"' } };

/** It needs a fixed address, so that a server can send it a policy of its own. @param {string} site */
export function buildConnectionWorker(site) {
  return build({
    ...bundled,
    entryPoints: ["lib/browser/connection.worker.ts"],
    outfile: join(site, "connection-worker.js"),
  });
}

/** Comes last, since it lists every file of the site. @param {string} site */
export function buildServiceWorker(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter(
      (name) => statSync(join(site, name)).isFile() && !/^(\.|404|_not-found|security-headers|staticwebapp)/.test(name),
    )
    .map((name) => ({
      url: name.replaceAll("\\", "/"),
      // A name with a hash in it needs no other, and can then come from the browser's own cache.
      revision: name.startsWith("_next")
        ? null
        : createHash("sha256")
            .update(readFileSync(join(site, name)))
            .digest("hex")
            .slice(0, 16),
    }));
  return build({
    ...bundled,
    entryPoints: ["lib/browser/service.worker.ts"],
    outfile: join(site, "service-worker.js"),
    define: { ...bundled.define, SITE_FILES: JSON.stringify(files) },
  });
}
