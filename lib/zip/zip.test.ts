import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf } from "../core/files/content";
import { capacity, limits, MB } from "../core/spec/limits";
import { codesOf } from "../testing/findings";
import { filesWith, noise, numbered, packageWith, skillFile, skillText, treeOf } from "../testing/packages";
import { entriesOf, rawZip, readZip, zipOf } from "../testing/raw-zip";
import { measureZip, writeZip } from "./write-zip";

const read = (bytes) => readZip(new Blob([bytes]));
const hexOf = async (files) =>
  Object.fromEntries(
    await Promise.all(
      [...files].map(async ([path, content]) => [path, Buffer.from(await bytesOf(content)).toString("hex")]),
    ),
  );
const valid = entriesOf(filesWith());

test("writing and then reading a zip gives every file back, byte for byte", async () => {
  const path = fc
    .array(fc.stringMatching(/^[a-z]{1,3}[ ø契!]?$/), { minLength: 1, maxLength: 3 })
    .map((parts) => `${parts.join("/")}.x`);
  const content = fc.oneof(
    fc.uint8Array(),
    fc
      .string({ unit: "grapheme" })
      .chain((text) =>
        fc.constantFrom(Buffer.from(text), Buffer.from(`\uFEFF${text}\r\n`), Buffer.from(`\uFEFF${text}`, "utf16le")),
      ),
  );
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, content, { maxKeys: 6 }), async (files) => {
      const project = await readZip(await writeZip(treeOf(files)));
      expect(await hexOf(project.files)).toEqual(
        Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("hex")])),
      );
      expect(project.zipFaults).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("the same files give the same bytes, in whatever order they came", async () => {
  const { files } = packageWith();
  const [a, b] = await Promise.all(
    [files, new Map([...files].reverse())].map(async (tree) => Buffer.from(await (await writeZip(tree)).arrayBuffer())),
  );
  expect(a.equals(b)).toBe(true);
});

test("a package is measured as a zip, not by its files", async () => {
  expect(await measureZip(treeOf({ "a.txt": "a".repeat(11 * MB) }))).toBeLessThan(MB);
  expect(await measureZip(treeOf({ "a.pdf": noise(11 * MB) }))).toBeGreaterThan(limits.packageBytes);
});

const nestedJson = (levels) => `${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`;
const laughs = numbered(9, (n) => `k${n}: &a${n} [${numbered(9, () => `*a${n - 1}`).join(",")}]\n`).join("");
const withFile = (path, content) => () => zipOf(filesWith({ files: { [path]: content } }));

test.each([
  ["not-a-zip", "text", () => Buffer.from("Hello")],
  ["not-a-zip", "an empty file", () => Buffer.alloc(0)],
  ["zip-truncated", "half a zip", () => zipOf(filesWith()).subarray(0, 500)],
  [
    "zip-entry-outgrows",
    "an entry that lies about its size",
    () => rawZip([...valid, { name: "a.txt", content: Buffer.alloc(20 * MB), size: 10 }]),
  ],
  ["too-much-unpacked", "one byte over", () => rawZip([{ name: "a.txt", size: capacity.unpackedBytes + 1 }])],
  [
    "too-many-entries",
    "one entry over",
    () => rawZip(numbered(capacity.entries + 1, (n) => ({ name: `${n}`, method: 0 }))),
  ],
  ["file-too-large", "a SKILL.md one byte over", withFile(skillFile, "a".repeat(capacity.parsedFileBytes + 1))],
  ["too-deep", "JSON one level over", withFile("manifest.json", nestedJson(101))],
  ["too-deep", "JSON far over", withFile("manifest.json", "[".repeat(1_000_000))],
  [
    "too-deep",
    "YAML",
    withFile(skillFile, skillText({ header: `metadata: ${"[".repeat(9000)}${"]".repeat(9000)}\n` })),
  ],
  ["too-many-aliases", "aliases that multiply", withFile(skillFile, skillText({ header: `k0: &a0 x\n${laughs}` }))],
])("%s: %s", async (reason, _what, make) => {
  await expect(read(make())).rejects.toMatchObject({ reason });
});

test("what is on a limit is judged", async () => {
  expect(codesOf(await read(withFile(skillFile, skillText().padEnd(capacity.parsedFileBytes, "Words.\n"))()))).toEqual([
    "skill-too-long",
  ]);
  expect(codesOf(await read(withFile("manifest.json", nestedJson(100))()))).toContain("manifest-schema");
});

test("the manifest, skills and icons are shown before the other files are read", async () => {
  let outline;
  const project = await readZip(new Blob([withFile("skills/review/a.md", "Notes")()]), {
    onOutline: (early) => (outline = early),
  });
  expect([outline.files.get(skillFile).text, outline.files.get("skills/review/a.md")]).toMatchObject([
    skillText(),
    { size: 5, kind: "stored" },
  ]);
  expect(project.files.get("skills/review/a.md").text).toBe("Notes");
});
