import { joinPath } from "../files/paths";
import { parseWebAddress, understoodAddress } from "../syntax/addresses";
import { isObject, type Json, type JsonObject, textAt } from "../syntax/json";
import { holdsSecret } from "../syntax/secrets";
import { declaredPaths, type DropIndex } from "./drop-index";
import type { FoundServer, ServerProblem } from "./found-plugin";

/** The servers of a plugin's MCP files and of its manifest's `mcpServers`. A later one replaces one of its name. */
export function findServers(
  drop: DropIndex,
  root: string,
  { mcpServers }: JsonObject,
): { servers: FoundServer[]; serverFiles: string[] } {
  const candidates = [joinPath(root, "mcp.json"), joinPath(root, ".mcp.json"), ...declaredPaths(root, mcpServers)];
  const serverFiles = [...new Set(candidates)].filter((path) => drop.files.has(path));
  const lists = [...serverFiles.map((path) => drop.object(path)), ...[mcpServers].flat()];
  const byName = new Map<string, JsonObject>();
  for (const list of lists.filter(isObject)) {
    const unwrapped = [list.mcpServers, list.servers, list].find(isObject) ?? {};
    for (const [name, server] of Object.entries(unwrapped)) if (isObject(server)) byName.set(name, server);
  }
  return { serverFiles, servers: Array.from(byName, ([name, server]) => readServer(name, server)) };
}

const isGiven = (value: Json | undefined): boolean =>
  isObject(value) ? Object.keys(value).length > 0 : Boolean(value);

function readServer(name: string, server: JsonObject): FoundServer {
  const address = understoodAddress(textAt(server, ["url"]) ?? textAt(server, ["serverUrl"]) ?? "");
  const problem = problemOf(server, address);
  const description = textAt(server, ["description"]);
  return {
    name,
    problem,
    address: problem ? undefined : address,
    description: description && !holdsSecret(description) ? description : undefined,
    hasOwnSignIn: ["headers", "headersHelper", "oauth", "auth", "bearer_token_env_var"].some((key) =>
      isGiven(server[key]),
    ),
  };
}

function problemOf({ type, command }: JsonObject, address: string): ServerProblem | undefined {
  if (type === "stdio" || (command !== undefined && !address)) return "local";
  if (type === "sse") return "sse";
  if (!address) return "blank";
  if (holdsSecret(address)) return "secret";
  if (/[{}<>]|\$[A-Z_]|YOUR[_-]/.test(address)) return "variable";
  return parseWebAddress(address)?.protocol === "https:" ? undefined : "notSecure";
}
