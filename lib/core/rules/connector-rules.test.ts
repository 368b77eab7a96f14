import { testFaults, testSound } from "../../testing/findings";
import { connector, numbered, packageWith, registrationId } from "../../testing/packages";
import { connectorRules } from "./connector-rules";

const having =
  (agentConnectors, manifestVersion = "1.29") =>
  () =>
    packageWith({ manifest: { agentConnectors, manifestVersion } });
const server = (fields) => having([connector(fields)]);
const signIn = (type, referenceId) => server({ authorization: { type, referenceId } });
const many = (count) => having(numbered(count, (number) => connector({}, { id: `server-${number}` })));
const both = { ...connector().toolSource, plugin: { id: "api", file: "api.json" } };
const address = { fixes: "fillIn?", text: "mcp.example.com" };

testFaults(connectorRules, [
  ["connectors-too-many", "11", many(11), { fixes: "split? choose?" }],
  ["connector-field-missing", "no id", having([connector({}, { id: undefined })]), { fixes: "makeId" }],
  ["connector-field-missing", "a blank name", having([connector({}, { displayName: "" })]), { fixes: "setTo" }],
  ["connector-id-duplicate", "two alike", having([connector(), connector()]), { fixes: "makeId" }],
  ["connector-source", "none", having([connector({}, { toolSource: undefined })]), { fixes: "removeConnector?" }],
  [
    "connector-source",
    "both",
    having([connector({}, { toolSource: both })], "devPreview"),
    { fixes: "removeConnector?" },
  ],
  [
    "connector-source",
    "a local server",
    having([connector({}, { toolSource: { localMcpServer: {} } })]),
    { fixes: "removeConnector?" },
  ],
  ...["http://mcp.example.com", "http://localhost:3000", "https://", "https://a b.com", "", undefined].map(
    (mcpServerUrl) => ["connector-url", `"${mcpServerUrl}"`, server({ mcpServerUrl }), address],
  ),
  ["connector-url", "no https in front", server({ mcpServerUrl: "mcp.example.com/mcp " }), { fixes: "setTo" }],
  ...[
    "https://localhost:3000",
    "https://127.0.0.1",
    "https://a-3000.euw.devtunnels.ms/mcp",
    "https://a.ngrok-free.app",
  ].map((mcpServerUrl) => ["connector-url-temporary", mcpServerUrl, server({ mcpServerUrl })]),
  [
    "connector-reference-missing",
    "OAuth alone",
    signIn("OAuthPluginVault"),
    { fixes: "fillIn? useAutomaticSignIn?", text: registrationId },
  ],
  ["connector-reference-unexpected", "with None", signIn("None", registrationId), { fixes: "dropReference" }],
  [
    "connector-reference-shape",
    "in quotes",
    signIn("OAuthPluginVault", `"${registrationId}"`),
    { fixes: "trimQuotes" },
  ],
  [
    "connector-reference-shape",
    "a client id",
    signIn("OAuthPluginVault", "3f2a9c1e-7b4d-4e8a-9c2f-5d6e7a8b9c0d"),
    { fixes: "fillIn?", text: registrationId },
  ],
  ["connector-auth-unsupported", "an API key", signIn("ApiKeyPluginVault", registrationId)],
]);

testSound([
  ["10 connectors", many(10)],
  ["OAuth", signIn("OAuthPluginVault", registrationId)],
  ["no authorization", server({ authorization: undefined })],
  ["a host that only ends like a local one", server({ mcpServerUrl: "https://notlocalhost.com/mcp" })],
]);
