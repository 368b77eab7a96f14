// Runs before anything is installed, so it imports Node's own modules alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs a program, and ends this one if it fails.
 * @param {string} program @param {string[]} args @param {Record<string, string>} [env] @returns {void}
 */
export function run(program, args, env) {
  const { status } = spawnSync(program, args, {
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...env },
    shell: program === "npm" && process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const files = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name))
      : [path];
    for (const file of files.sort()) {
      if (statSync(file).isFile() && !/\.test\.ts$|^lib.testing/.test(file))
        hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/** @param {string} stamp @param {string} current @returns {boolean} */
const isFresh = (stamp, current) => existsSync(stamp) && readFileSync(stamp, "utf8") === current;

const installStamp = "node_modules/.installed-from";

/** @returns {void} */
export function markInstalled() {
  writeFileSync(installStamp, fingerprint(["package-lock.json"]));
}

/** @returns {void} */
export function ensureInstalled() {
  if (isFresh(installStamp, fingerprint(["package-lock.json"]))) return;
  console.log("Installing…");
  run("npm", [
    "ci",
    "--global=false",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ]);
  markInstalled();
}

const buildStamp = ".next/built-from";

/** @returns {string} */
const sources = () =>
  fingerprint([
    "app",
    "components",
    "lib",
    "public",
    "scripts",
    "next.config.ts",
    "package.json",
    "package-lock.json",
  ]) + (process.env.STUDIO_BASE_PATH ?? "");

/** @returns {void} */
export function markBuilt() {
  writeFileSync(buildStamp, sources());
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  const isBuilt = existsSync("out/index.html") && existsSync("dist/cowork-studio.js") && isFresh(buildStamp, sources());
  if (!isBuilt) run(process.execPath, ["scripts/build.js"]);
}
