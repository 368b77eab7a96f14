import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { manifestOf, textOf } from "../../testing/findings";
import { manifestWith, packageWith, skillFile } from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { bodyOf } from "../plugin/skill";
import { applyEdits, setManifest, writeText } from "./edit";
import { setManifestVersion } from "./manifest-edits";
import { setSkillBody, setSkillDescription } from "./skill-edits";

const typedText = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.string({ unit: fc.constantFrom(..."a :#'\"\n\t-|>{[\\$&", "---", "no", "1.0") }),
);
const lineEnd = fc.constantFrom("\n", "\r\n");

test("a manifest field's edit changes nothing else in the file", () => {
  fc.assert(
    fc.property(typedText, fc.constantFrom("", " ", "    ", "\t"), lineEnd, (typed, indent, end) => {
      const text = JSON.stringify(manifestWith({ validDomains: ["example.com"] }), null, indent)
        .replace("helper for", "helper \\u0066or")
        .replaceAll("\n", end);
      const after = applyEdits(packageWith({ files: { "manifest.json": text } }), [
        setManifest(["description", "short"], typed),
      ]);
      expect(textOf(after, "manifest.json")).toBe(text.replace('"Reviews contracts"', () => JSON.stringify(typed)));
    }),
  );
});

test("a description's edit changes nothing else in the file, and every YAML reader gets it back", () => {
  fc.assert(
    fc.property(typedText, lineEnd, (typed, end) => {
      const [before, after] = [
        "---\n# Ours\nname:   'review'\n",
        "metadata: {a: b}  # kept\nlicense: >\n  folded\n  text\n---\n\nBody\n",
      ].map((part) => part.replaceAll("\n", end));
      const project = packageWith({ skill: `${before}description: Old${end}${after}` });
      const text = textOf(applyEdits(project, setSkillDescription(pluginOf(project).skills[0], typed)), skillFile);
      expect([text.slice(0, before.length), text.slice(-after.length)]).toEqual([before, after]);
      for (const version of ["1.1", "1.2"])
        expect(parse(text.slice(4, text.lastIndexOf("---")), { version }).description).toBe(typed);
    }),
  );
});

test("the instructions read back as they were typed", () => {
  fc.assert(
    fc.property(
      typedText,
      fc.constantFrom("---\nname: a\n---\n\nOld", "---\nname: a\n---\nOld", "---\nname: a\n---"),
      (typed, skill) => {
        fc.pre(!typed.includes("\r"));
        const project = packageWith({ skill });
        const [edited] = pluginOf(applyEdits(project, setSkillBody(pluginOf(project).skills[0], typed))).skills;
        expect([edited.name, bodyOf(edited)]).toEqual(["a", typed]);
      },
    ),
  );
});

test("removing the last item of a minified list leaves valid JSON", () => {
  const project = packageWith({ files: { "manifest.json": '{"a":[{"b":1},{"b":2}],"c":3}' } });
  expect(manifestOf(applyEdits(project, [setManifest(["a", 1], undefined)]))).toEqual({ a: [{ b: 1 }], c: 3 });
});

test("a list of edits is refused whole, and broken text is never edited", () => {
  const project = packageWith({ files: { "manifest.json": "{" } });
  expect(() => applyEdits(project, [writeText("a.md", "a"), setManifest(["id"], "x")])).toThrow("source-broken");
  expect(project.files.has("a.md")).toBe(false);
});

test("moving between manifest versions adjusts what each needs", () => {
  const moved = (manifest, version) => {
    const project = packageWith({ manifest });
    return manifestOf(applyEdits(project, setManifestVersion(pluginOf(project), version)));
  };
  expect(moved({ "name.full": undefined }, "devPreview")).toMatchObject({
    name: { full: "Contract helper" },
    $schema: expect.stringContaining("/vDevPreview/"),
  });
  expect(moved({ manifestVersion: "devPreview", packageName: "x" }, "1.30")).not.toHaveProperty("packageName");
});
