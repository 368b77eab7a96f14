// npm runs this after `npm install`, before `npm pack`, and when the package is installed from a git address.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, markInstalled } from "./set-up.js";

const {
  npm_command = "",
  npm_config_global_prefix = "",
  npm_package_name = "",
  _PACOTE_NO_PREPARE_: fromGit,
} = process.env;

if (/^(ci|install)$/.test(npm_command) && existsSync("node_modules/next")) markInstalled();
ensureBuilt();

// For `npm install --global` from git, npm links the package to this temporary clone and then deletes the clone.
const installed = join(
  npm_config_global_prefix,
  process.platform === "win32" ? "" : "lib",
  "node_modules",
  npm_package_name,
);
if (fromGit && existsSync(installed) && realpathSync(installed) === realpathSync(".")) {
  unlinkSync(installed);
  mkdirSync(installed);
}
