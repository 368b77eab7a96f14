import { ensureInstalled, markBuilt, run } from "./set-up.js";

ensureInstalled();
run(process.execPath, ["node_modules/next/dist/bin/next", "build"]);
(await import("./secure-site.js")).secureSite("out");
await (await import("./build-cli.js")).buildCli();
markBuilt();
