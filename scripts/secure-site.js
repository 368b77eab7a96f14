import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} html @returns {string[]} */
function inlineScriptHashes(html) {
  return Array.from(html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs), ([, code = ""]) => {
    return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  });
}

/** @param {string[]} hashes @returns {string} */
function policy(hashes) {
  return [
    "default-src 'none'",
    `script-src 'self' ${[...new Set(hashes)].join(" ")}`,
    // Monaco positions its lines with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Puts the Content-Security-Policy into each page, for static hosts, and writes the headers that our server and Azure send.
 * @param {string} site @returns {void}
 */
export function secureSite(site) {
  const pages = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"));
  const allHashes = pages.flatMap((name) => {
    const html = readFileSync(join(site, name), "utf8");
    const hashes = inlineScriptHashes(html);
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(hashes)}"/>`;
    writeFileSync(
      join(site, name),
      html.replace(/<meta charSet="utf-8"\/>/, (charset) => charset + meta),
    );
    return hashes;
  });
  const headers = {
    "Content-Security-Policy": `${policy(allHashes)}; frame-ancestors 'none'`,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
  // "Test connection" runs in a worker that holds nothing but the address, and that alone may reach another host.
  const byPath = {
    "/connection-worker.js": {
      "Content-Security-Policy": "default-src 'none'; connect-src https: http://localhost:* http://127.0.0.1:*",
    },
  };
  writeFileSync(join(site, "security-headers.json"), JSON.stringify({ headers, byPath }, null, 2));
  const forAzure = {
    globalHeaders: headers,
    routes: Object.entries(byPath).map(([route, own]) => ({ route, headers: own })),
    mimeTypes: { ".webmanifest": "application/manifest+json" },
    responseOverrides: { 404: { rewrite: "/404.html" } },
  };
  writeFileSync(join(site, "staticwebapp.config.json"), JSON.stringify(forAzure, null, 2));
}
