import { ensureChromium } from "./chromium.js";
import { ensureBuilt, run } from "./set-up.js";

ensureBuilt();
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run"]);
ensureChromium();
run(process.execPath, ["node_modules/@playwright/test/cli.js", "test"]);
