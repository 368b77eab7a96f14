import { type Connector, connectorPath, type SignIn } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { isToolsFilePath } from "../plugin/tools";
import { freeName, nameFromTitle } from "../spec/skill-names";
import { textAt } from "../syntax/json";
import { type Edit, setManifest } from "./edit";
import { appendEntry, removeEntries } from "./manifest-edits";

/** Two enabled plugins cannot share a connector id, so it starts with the plugin's name. */
export function freeConnectorId(plugin: Plugin, connectorName: string): string {
  const owner = nameFromTitle(plugin.name) || nameFromTitle(textAt(plugin.manifest, ["id"])?.slice(0, 8) ?? "");
  const id = nameFromTitle(`${owner} ${nameFromTitle(connectorName) || "connector"}`);
  return freeName(id, (candidate) => plugin.connectors.some((other) => other.id === candidate));
}

export function addConnector(plugin: Plugin, name: string, address: string): Edit[] {
  return [
    appendEntry(plugin, "agentConnectors", {
      id: freeConnectorId(plugin, name),
      displayName: name,
      toolSource: { remoteMcpServer: { mcpServerUrl: address, authorization: { type: "None" } } },
    }),
  ];
}

/** A tools file goes with the last connector that names it. */
export function removeConnectors(plugin: Plugin, indexes: readonly number[]): Edit[] {
  const removed = plugin.connectors.filter(({ index }) => indexes.includes(index));
  return [...removeEntries(plugin, "agentConnectors", indexes), ...removeToolsFiles(plugin, removed)];
}

function removeToolsFiles(plugin: Plugin, of: readonly Connector[]): Edit[] {
  const kept = new Set(plugin.connectors.filter((other) => !of.includes(other)).map(({ tools }) => tools?.path));

  return of.flatMap(({ tools }): Edit[] =>
    tools && !kept.has(tools.path) && isToolsFilePath(tools.path) ? [{ op: "remove", file: tools.path }] : [],
  );
}

export function setSignIn(connector: Connector, signIn: Exclude<SignIn, "other">): Edit[] {
  const authorization = {
    none: { type: "None" },
    oauth: { type: "OAuthPluginVault", ...(connector.referenceId && { referenceId: connector.referenceId }) },
    automatic: undefined,
  }[signIn];
  return [setManifest(connectorPath(connector.index, "authorization"), authorization)];
}

/** Its known tools go with it, as when a tunnel gives way to the real address. */
export function setConnectorAddress({ project, connectors }: Plugin, connector: Connector, address: string): Edit[] {
  const lists = project.notes?.toolLists ?? [];
  const own = lists.find((noted) => noted.address === connector.address);
  const set = setManifest(connectorPath(connector.index, "address"), address);
  if (!own || lists.some((noted) => noted.address === address)) return [set];
  const isShared = connectors.some((other) => other.index !== connector.index && other.address === own.address);
  return [
    set,
    { op: "note", notes: { toolLists: [...lists.filter((noted) => isShared || noted !== own), { ...own, address }] } },
  ];
}
