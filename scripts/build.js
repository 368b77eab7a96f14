import { writeFileSync } from "node:fs";
import { ensureInstalled, markBuilt, run } from "./set-up.js";

ensureInstalled();
run(process.execPath, ["node_modules/next/dist/bin/next", "build"]);
const workers = await import("./build-workers.js");
await workers.buildConnectionWorker("out");
(await import("./secure-site.js")).secureSite("out");
(await import("./list-licences.js")).listLicences("out");
// Without this, GitHub Pages leaves out every folder whose name starts with an underscore.
writeFileSync("out/.nojekyll", "");
await workers.buildServiceWorker("out");
await (await import("./build-cli.js")).buildCli();
markBuilt();
