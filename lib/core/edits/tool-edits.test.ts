import { describe, expect, test } from "vitest";
import { codesOf, findingsOf, fixed, textOf } from "../../testing/findings";
import { connector, packageWith, skillText, token } from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { toolsIn } from "../plugin/tools";
import { applyEdits, setManifest } from "./edit";
import { readToolList, setToolFields, setToolList } from "./tool-edits";

const list = {
  tools: [
    {
      name: "find",
      inputSchema: { type: "object", properties: { text: {} } },
      annotations: { readOnlyHint: true },
      own: 1,
    },
  ],
};
const withList = (project, tools = list) =>
  applyEdits(project, setToolList(pluginOf(project), pluginOf(project).connectors[0], tools));
const connected = (manifest = {}, skill = skillText()) =>
  packageWith({ manifest: { agentConnectors: [connector()], ...manifest }, skill });

test("a list stays out of the package, and the tool rules still run on it", () => {
  const project = connected();
  expect(withList(project).files).toBe(project.files);
  expect(codesOf(withList(project))).toEqual([]);
  expect(codesOf(withList(project, { tools: [{ name: "find" }] }))).toEqual([
    "tool-schema-missing",
    "tool-annotations-missing",
  ]);
});

test("for 1.28 the tools file is written, at once or after a change of version", async () => {
  const project = withList(connected({ manifestVersion: "1.28" }));
  expect(JSON.parse(textOf(project, "tools/legal-cases.json"))).toEqual(list);
  expect(codesOf(project)).toEqual([]);
  const moved = applyEdits(withList(connected()), [setManifest(["manifestVersion"], "1.28")]);
  expect(codesOf(await fixed(moved, { choice: 1 }))).toEqual([]);
});

test("a tools path that names another file does not overwrite it", () => {
  const project = withList(
    connected({ agentConnectors: [connector({ mcpToolDescription: { file: "manifest.json" } })] }),
  );
  expect(codesOf(project)).toEqual([]);
});

test("a key in a server's answer is not stored", () => {
  expect(
    JSON.stringify(withList(connected(), { tools: [{ name: "find", description: `Send ${token}` }] }).notes),
  ).not.toContain(token);
});

test("the form changes its own fields and no others", () => {
  const project = withList(connected({ manifestVersion: "1.28" }));
  const [tool] = toolsIn(list);
  const after = applyEdits(
    project,
    setToolFields("tools/legal-cases.json", tool, { title: "Find", description: "", effect: "destroys" }, ["Words"]),
  );
  expect(JSON.parse(textOf(after, "tools/legal-cases.json")).tools).toEqual([
    {
      name: "find",
      own: 1,
      inputSchema: { type: "object", properties: { text: { description: "Words" } } },
      annotations: { title: "Find", readOnlyHint: false, destructiveHint: true },
    },
  ]);
});

test.each([list, list.tools, list.tools[0], { jsonrpc: "2.0", id: 1, result: list }])(
  "a list is read from %j",
  (value) => {
    expect(readToolList(JSON.stringify(value))).toEqual(list);
    expect(readToolList(`event: message\r\ndata: ${JSON.stringify({ result: list })}\r\n\r\n`)).toEqual(list);
  },
);

test.each(["", "hello", "[]", '{"name":"my-package"}', '{"tools":[{}]}'])("%j is no list", (text) =>
  expect(() => readToolList(text)).toThrow("not-a-tool-list"),
);

describe("skill-tool-unknown", () => {
  const saying = (text) => connected({}, skillText({ text }));
  test.each([
    "Call `fetch_all`.",
    "Use the `fetch_all` tool.",
    "1. Look. (Uses: `find`, `fetch_all`)",
    "`fetch_all` ツールを使う",
  ])("%s", (text) => {
    expect(findingsOf(withList(saying(text))).map(({ code, args }) => [code, args.name])).toEqual([
      ["skill-tool-unknown", "fetch_all"],
    ]);
    expect(codesOf(saying(text))).toEqual([]);
  });
  test.each(["Call `find`.", "Call `mcp__cases__find`.", "Set `due_date` to today."])("none for %s", (text) => {
    expect(codesOf(withList(saying(text)))).toEqual([]);
  });
});
