import { expect, test } from "vitest";
import { inputAsAgentSees } from "./tool-parameters";
import { asksFirst, confirmationLabel, toolsIn } from "./tools";

const file = { type: "string", contentEncoding: "base64" };
const files = { type: "array", items: file };
const text = { type: "string" };
const object = (properties, more) => ({ type: "object", properties, ...more });
const toolWith = (fields) => toolsIn({ tools: [{ name: "send", ...fields }] })[0];
const seen = (inputSchema) => inputAsAgentSees(toolWith({ inputSchema }));
const nested = (levels, inner) => (levels === 0 ? inner : object({ inner: nested(levels - 1, inner) }));
const path = { type: "string", description: expect.stringContaining("path") };

test.each([
  [undefined, true],
  [{}, true],
  [{ title: "Send" }, true],
  [{ readOnlyHint: true }, false],
  [{ readOnlyHint: false }, true],
  [{ destructiveHint: false }, false],
  [{ destructiveHint: true }, true],
  [{ readOnlyHint: true, destructiveHint: true }, true],
  [{ readOnlyHint: false, destructiveHint: false }, true],
  [{ readOnlyHint: "true" }, true],
])("with annotations %j, asking first is %s", (annotations, asks) => {
  expect(asksFirst(toolWith({ annotations }))).toBe(asks);
});

test("the confirmation shows the title, else the name", () => {
  expect([{ title: "Send it" }, {}].map((annotations) => confirmationLabel(toolWith({ annotations })))).toEqual([
    "Send it",
    "send",
  ]);
});

test("single files become one list of exactly that many paths, in their order", () => {
  const { properties, required } = seen(
    object({ front: file, note: text, back: file }, { required: ["front", "note"] }),
  );
  expect(Object.keys(properties)).toEqual(["note", "direct_attachment_file_paths"]);
  expect(properties.direct_attachment_file_paths).toMatchObject({
    items: text,
    minItems: 2,
    maxItems: 2,
    description: expect.stringContaining("front, back"),
  });
  expect(required).toEqual(["note", "direct_attachment_file_paths"]);
});

test.each([
  ["an array", { pages: files }],
  ["an array beside a single file", { cover: file, pages: files }],
])("%s becomes one list of any length", (_what, properties) => {
  expect(seen(object(properties))).toEqual(
    object({ direct_attachment_file_paths: { type: "array", items: text, description: expect.any(String) } }),
  );
});

test("a nested file becomes a path where it is", () => {
  const shape = (leaf) =>
    object({
      mail: object({ body: leaf, more: { type: "array", items: leaf } }),
      rows: { type: "array", items: object({ scan: leaf }) },
    });
  expect(seen(shape(file))).toEqual(shape(path));
});

test("four levels below the top is rewritten, and five is not", () => {
  expect(seen(nested(5, file))).toEqual(nested(5, path));
  expect(seen(nested(6, file))).toEqual(nested(6, file));
});

test("a file behind $ref is left as it is", () => {
  const schema = object({ scan: { $ref: "#/$defs/file" } }, { $defs: { file } });
  expect(seen(schema)).toBe(schema);
});

test("rewriting leaves the server's own schema alone", () => {
  const schema = object({ top: file, inner: object({ scan: file }) });
  const before = JSON.stringify(schema);
  seen(schema);
  expect(JSON.stringify(schema)).toBe(before);
});
