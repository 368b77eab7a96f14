import { pathToFileURL } from "node:url";
import { ensureBuilt } from "./set-up.js";

ensureBuilt();
await import(pathToFileURL("dist/cowork-studio.js").href);
