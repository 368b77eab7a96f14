import { testFaults, testSound } from "../../testing/findings";
import { connector, numbered, packageWith } from "../../testing/packages";
import { toolRules } from "./tool-rules";

const tool = { name: "search_cases", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } };
const having =
  (text, { file = "tools.json", manifestVersion = "1.28" } = {}) =>
  () =>
    packageWith({
      manifest: { manifestVersion, agentConnectors: [connector({ mcpToolDescription: { file } })] },
      files: { "tools.json": text },
    });
const listing = (changes) => having(JSON.stringify({ tools: [{ ...tool, ...changes }] }));
const taking = (properties, rest = {}) => listing({ inputSchema: { type: "object", properties, ...rest } });

const file = { type: "string", contentEncoding: "base64", description: "A PDF; required." };
const files = { type: "array", items: file, description: "PDFs; required." };
const nested = (levels) =>
  levels === 0 ? file : { type: "object", description: "More.", properties: { inner: nested(levels - 1) } };
const singles = (count) => Object.fromEntries(numbered(count, (number) => [`file${number}`, file]));
const without = "moveWithoutTools?";

testFaults(toolRules, [
  [
    "tools-file-required",
    "1.28",
    () => packageWith({ manifest: { manifestVersion: "1.28", agentConnectors: [connector()] } }),
    { fixes: "moveToVersion" },
  ],
  [
    "tools-file-dot-slash",
    "Microsoft's own example",
    having(JSON.stringify({ tools: [tool] }), { file: "./tools.json" }),
    { fixes: "setTo" },
  ],
  ["tools-file-missing", "on 1.28", having(undefined), { fixes: without }],
  ["tools-file-missing", "on 1.30", having(undefined, { manifestVersion: "1.30" }), { fixes: "dropToolsFile?" }],
  ["tools-file-invalid", "a lone tool", having(JSON.stringify(tool)), { fixes: `wrapTools ${without}` }],
  ["tools-file-invalid", "a bare list", having(JSON.stringify([tool])), { fixes: `wrapTools ${without}` }],
  [
    "tools-file-invalid",
    "a trailing comma",
    having(`{"tools": [${JSON.stringify(tool)},]}`),
    { fixes: `repairSyntax ${without}` },
  ],
  ["tools-file-invalid", "an empty list", having('{"tools": []}'), { fixes: without }],
  ["tool-schema-missing", "no inputSchema", listing({ inputSchema: undefined }), { fixes: "addInputSchema" }],
  ["tool-annotations-missing", "a title alone", listing({ annotations: { title: "Search" } })],
  ["tool-file-param-hidden", "five levels down", taking({ deep: nested(5) })],
  [
    "tool-file-param-hidden",
    "behind a $ref that loops",
    taking(
      { a: { $ref: "#/$defs/a", description: "A." } },
      { $defs: { a: { properties: { again: { $ref: "#/$defs/a" }, file } } } },
    ),
  ],
  ["tool-file-param-arrays", "two lists", taking({ a: files, b: files })],
  ["tool-file-param-count", "nine files", taking(singles(9))],
  ["tool-file-param-count", "a list of at least nine", taking({ a: { ...files, minItems: 9 } })],
]);

testSound([
  ["a tools file", listing({})],
  ["destructiveHint alone", listing({ annotations: { destructiveHint: false } })],
  ["a file four levels down", taking({ deep: nested(4) })],
  ["one list and a single file", taking({ a: files, b: file })],
  ["eight files", taking(singles(8))],
]);
