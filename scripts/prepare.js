// npm runs this after `npm install`, before `npm pack`, and when the package is installed from a git address.
import { existsSync } from "node:fs";
import { ensureBuilt, markInstalled } from "./set-up.js";

if (/^(ci|install)$/.test(process.env.npm_command ?? "") && existsSync("node_modules/next")) markInstalled();
ensureBuilt();
