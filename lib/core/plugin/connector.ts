import type { FileTree } from "../files/content";
import { normalPath } from "../files/paths";
import { parseWebAddress } from "../syntax/addresses";
import { isObject, type Json, type KeyPath, textAt, valueAt } from "../syntax/json";
import { type JsonFile, jsonFile } from "./parsed-file";

/** "automatic" is no `authorization` at all; "other" is a type that the forms do not offer. */
export type SignIn = "none" | "oauth" | "automatic" | "other";

export interface Connector {
  readonly index: number;
  readonly entry: Json;
  readonly id?: string;
  /** What the user calls it. */
  readonly title: string;
  readonly isRemote: boolean;
  readonly address?: string;
  readonly signIn: SignIn;
  readonly authorizationType?: string;
  readonly referenceId?: string;
  /** The tools file's path as the manifest writes it. */
  readonly toolsPath?: string;
  readonly tools?: JsonFile;
}

const server = ["toolSource", "remoteMcpServer"] as const;

const connectorFields = {
  entry: [],
  id: ["id"],
  name: ["displayName"],
  description: ["description"],
  source: ["toolSource"],
  server,
  address: [...server, "mcpServerUrl"],
  authorization: [...server, "authorization"],
  authorizationType: [...server, "authorization", "type"],
  referenceId: [...server, "authorization", "referenceId"],
  tools: [...server, "mcpToolDescription"],
  toolsPath: [...server, "mcpToolDescription", "file"],
} as const;

export type ConnectorField = keyof typeof connectorFields;

/** Where a connector's field lies in the manifest. */
export function connectorPath(index: number, field: ConnectorField): KeyPath {
  return ["agentConnectors", index, ...connectorFields[field]];
}

export function connectorValue({ entry }: Connector, field: ConnectorField): Json | undefined {
  return valueAt(entry, connectorFields[field]);
}

export function readConnector(files: FileTree, entry: Json, index: number): Connector {
  const text = (field: ConnectorField): string | undefined => textAt(entry, connectorFields[field]);
  const authorizationType = text("authorizationType");
  const toolsPath = text("toolsPath");
  const hasAuthorization = valueAt(entry, connectorFields.authorization) !== undefined;
  return {
    index,
    entry,
    id: text("id"),
    title: text("name")?.trim() || text("id")?.trim() || `#${index + 1}`,
    isRemote: isObject(valueAt(entry, server)),
    address: text("address"),
    signIn: hasAuthorization ? signInOf(authorizationType) : "automatic",
    authorizationType,
    referenceId: text("referenceId"),
    toolsPath,
    tools: toolsPath === undefined ? undefined : jsonFile(files, normalPath(toolsPath)),
  };
}

function signInOf(type: string | undefined): SignIn {
  return type === "None" ? "none" : type === "OAuthPluginVault" ? "oauth" : "other";
}

export function hostOfConnector({ address = "" }: Connector): string {
  return parseWebAddress(address)?.host ?? "";
}
