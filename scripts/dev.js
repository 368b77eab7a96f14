import { ensureInstalled, run } from "./set-up.js";

ensureInstalled();
await (await import("./build-workers.js")).buildConnectionWorker("public");
run(process.execPath, ["node_modules/next/dist/bin/next", "dev", "--hostname", "127.0.0.1"]);
