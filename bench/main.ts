import { cpus } from "node:os";
import { benchBrowser } from "./browser";
import { benchCommandLine } from "./command-line";
import { seed } from "./inputs";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, seed ${seed}\n`);
await benchCommandLine();
await benchBrowser();
// The site's server would keep the process alive.
process.exit(0);
