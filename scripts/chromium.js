import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./set-up.js";

/** Keeps the browser itself off the network. */
export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** @param {string[]} names @returns {string | undefined} */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** @returns {string | undefined} Undefined leaves the choice to Playwright. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || onPath(["chromium", "chromium-browser", "google-chrome"]);
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && onPath(["apt-get"])) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", "--no-install-recommends", "chromium", "fonts-dejavu-core"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else run(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
}
