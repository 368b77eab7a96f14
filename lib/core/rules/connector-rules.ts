import { freeConnectorId, removeConnectors, setSignIn } from "../edits/connector-edits";
import { setManifest } from "../edits/edit";
import { type Connector, type ConnectorField, connectorPath, connectorValue } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { limits } from "../spec/limits";
import { freeName, titleFromName } from "../spec/skill-names";
import { parseWebAddress, understoodAddress } from "../syntax/addresses";
import { type Json, valueAt } from "../syntax/json";
import type { Place } from "./finding";
import { type Fix, keepFix, reviewedFix, safeFix } from "./fix";
import { fillIn, setTo } from "./manifest-fixes";
import { connectorRule, inManifest, manifestRule } from "./rule";
import { splitFix } from "./skill-entry-rules";

export const inConnector = ({ index }: Connector, field: ConnectorField): Place =>
  inManifest(...connectorPath(index, field));

const isBlank = (value: Json | undefined): boolean =>
  value === undefined || (typeof value === "string" && !value.trim());

const remove = (plugin: Plugin, { index }: Connector): Fix =>
  reviewedFix("removeConnector", () => removeConnectors(plugin, [index]));

const connectorsTooMany = manifestRule({
  code: "connectors-too-many",
  severity: "error",
  basis: ["doc"],
  check: (_manifest, plugin) =>
    plugin.connectors.length > limits.connectors && {
      at: inManifest("agentConnectors"),
      args: { count: plugin.connectors.length },
      fixes: [
        splitFix(plugin),
        keepFix(
          plugin.connectors,
          limits.connectors,
          ({ title }) => title,
          (others) =>
            removeConnectors(
              plugin,
              others.map(({ index }) => index),
            ),
        ),
      ],
    },
});

const connectorFieldMissing = connectorRule({
  code: "connector-field-missing",
  severity: "error",
  basis: ["doc"],
  check: (connector, plugin) => {
    const { index, id, title, address } = connector;
    const deriveId = safeFix("makeId", () => [setManifest(connectorPath(index, "id"), freeConnectorId(plugin, title))]);
    const name = id?.trim() ? titleFromName(id) : parseWebAddress(address ?? "")?.hostname;
    const namePath = connectorPath(index, "name");
    return [
      isBlank(connectorValue(connector, "id")) && { at: inConnector(connector, "id"), fixes: [deriveId] },
      isBlank(connectorValue(connector, "name")) && {
        at: inConnector(connector, "name"),
        blank: true,
        fixes: [name ? setTo(namePath, name) : fillIn(namePath)],
      },
    ];
  },
});

const connectorIdDuplicate = manifestRule({
  code: "connector-id-duplicate",
  severity: "error",
  basis: ["doc"],
  check: (_manifest, { connectors }) => {
    const firsts = new Map(connectors.toReversed().map((connector) => [connector.id, connector]));
    return connectors.map((connector) => {
      const { id, index, title } = connector;
      if (!id?.trim() || firsts.get(id) === connector) return undefined;
      const renumber = safeFix("makeId", () => [
        setManifest(
          connectorPath(index, "id"),
          freeName(id, (name) => firsts.has(name)),
        ),
      ]);
      return { at: inConnector(connector, "id"), args: { connector: title, name: id }, fixes: [renumber] };
    });
  },
});

const connectorSource = connectorRule({
  code: "connector-source",
  severity: "error",
  basis: ["doc"],
  check: (connector, plugin) => {
    const count = ["plugin", "remoteMcpServer"].filter(
      (key) => valueAt(connectorValue(connector, "source"), [key]) !== undefined,
    ).length;
    return (
      count !== 1 && {
        at: inConnector(connector, "source"),
        variant: count === 0 ? "none" : "both",
        coversChildren: true,
        fixes: [remove(plugin, connector)],
      }
    );
  },
});

const secureAddress = (text = ""): URL | undefined => (/^https:/i.test(text) ? parseWebAddress(text) : undefined);

const connectorUrl = connectorRule({
  code: "connector-url",
  severity: "error",
  basis: ["doc"],
  check: (connector) => {
    const { isRemote, address = "", index } = connector;
    if (!isRemote || secureAddress(address)) return undefined;
    const path = connectorPath(index, "address");
    const understood = understoodAddress(address);
    return {
      at: inConnector(connector, "address"),
      variant: isBlank(address) ? "blank" : "invalid",
      blank: isBlank(address),
      fixes: [secureAddress(understood) ? setTo(path, understood) : fillIn(path, address)],
    };
  },
});

const temporaryHost =
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1])$|(^|\.)(localhost|local|devtunnels\.ms|ngrok(-free)?\.(io|app|dev)|trycloudflare\.com|loca\.lt|localhost\.run|serveo\.net)$/;

const connectorUrlTemporary = connectorRule({
  code: "connector-url-temporary",
  severity: "warning",
  basis: ["ours"],
  check: (connector) => {
    const name = secureAddress(connector.address)?.hostname ?? "";
    return temporaryHost.test(name) && { at: inConnector(connector, "address"), args: { name } };
  },
});

// Any other type is the schema's to report.
const registeredTypes = ["OAuthPluginVault", "ApiKeyPluginVault", "DynamicClientRegistration", "AzureKeyVault"];

const connectorReferenceMissing = connectorRule({
  code: "connector-reference-missing",
  severity: "error",
  basis: ["doc"],
  check: (connector) =>
    registeredTypes.includes(connector.authorizationType ?? "") &&
    isBlank(connectorValue(connector, "referenceId")) && {
      at: inConnector(connector, "referenceId"),
      blank: true,
      fixes: [
        fillIn(connectorPath(connector.index, "referenceId")),
        reviewedFix("useAutomaticSignIn", () => setSignIn(connector, "automatic")),
      ],
    },
});

const connectorReferenceUnexpected = connectorRule({
  code: "connector-reference-unexpected",
  severity: "error",
  basis: ["doc"],
  check: (connector) =>
    connector.signIn === "none" &&
    connectorValue(connector, "referenceId") !== undefined && {
      at: inConnector(connector, "referenceId"),
      fixes: [safeFix("dropReference", () => [setManifest(connectorPath(connector.index, "referenceId"), undefined)])],
    },
});

export function isRegistrationId(text: string): boolean {
  const guid = String.raw`[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}`;
  return /^[A-Za-z\d+/]{99}=?$/.test(text) && new RegExp(`^${guid}##${guid}$`, "i").test(atob(text));
}

const connectorReferenceShape = connectorRule({
  code: "connector-reference-shape",
  severity: "warning",
  basis: ["field"],
  reportedAs: ["Invalid encoded OAuthConfigurationId"],
  check: (connector) => {
    const { referenceId = "", signIn, index } = connector;
    if (signIn === "none" || isBlank(referenceId) || isRegistrationId(referenceId)) return undefined;
    const path = connectorPath(index, "referenceId");
    const bare = referenceId.replace(/[\s"'“”‘’`]/g, "");
    const trim = safeFix("trimQuotes", () => [setManifest(path, bare)]);
    return {
      at: inConnector(connector, "referenceId"),
      fixes: [isRegistrationId(bare) ? trim : fillIn(path, referenceId)],
    };
  },
});

const connectorAuthUnsupported = connectorRule({
  code: "connector-auth-unsupported",
  severity: "warning",
  basis: ["doc"],
  check: (connector) =>
    connector.signIn === "other" &&
    connector.authorizationType !== undefined && {
      at: inConnector(connector, "authorizationType"),
      args: { name: connector.authorizationType },
    },
});

export const connectorRules = [
  connectorsTooMany,
  connectorFieldMissing,
  connectorIdDuplicate,
  connectorSource,
  connectorUrl,
  connectorUrlTemporary,
  connectorReferenceMissing,
  connectorReferenceUnexpected,
  connectorReferenceShape,
  connectorAuthUnsupported,
];
