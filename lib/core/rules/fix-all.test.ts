import fc from "fast-check";
import { expect, test } from "vitest";
import { codesOf, errorsOf, tools } from "../../testing/findings";
import { connector, numbered, packageWith, packageWithCompanions, png, skillText } from "../../testing/packages";
import { fixAll } from "./fix-all";

const harmless = [
  { manifest: { packageName: "x" } },
  { manifest: { version: "v0.3-beta" } },
  { manifest: { id: "{{ID}}" } },
  { manifest: { manifestVersion: "1.17" } },
  { manifest: { accentColor: "abc" } },
  { manifest: { agentSkills: numbered(3, () => ({ folder: "skills/review" })) } },
  {
    manifest: {
      agentConnectors: [connector(), connector(), connector({ authorization: { type: "None", referenceId: "x" } })],
    },
  },
  { files: { "color.png": png(1) } },
  { files: { "outline.png": undefined } },
  { files: { "skills/review/Plan (2).md": "a", "skills/review/Plan [2].md": "b" } },
  { files: { "skills/review/.DS_Store": "", "skills/review/nul.txt": "c" } },
  { files: { "skills/review/inner/SKILL.md": "d" } },
  { skill: skillText({ name: "Other Name", header: "argument-hint: <file>\n" }) },
  { skill: Buffer.from(`\uFEFF\n${skillText({ name: "other", about: "Does: things" })}`) },
];
const needingChoice = [
  { files: { "README.md": "e" } },
  { files: { "skills/review/a.css": "f" } },
  { manifest: { "name.short": "n".repeat(31) } },
];

const together = (faults) =>
  packageWith(
    faults.reduce(
      (all, fault) => ({
        ...all,
        ...fault,
        manifest: { ...all.manifest, ...fault.manifest },
        files: { ...all.files, ...fault.files },
      }),
      {},
    ),
  );

test("any mix of harmless faults ends ready", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.subarray(harmless),
      async (faults) => void expect(errorsOf((await fixAll(together(faults), tools)).project)).toEqual([]),
    ),
    { numRuns: 40 },
  );
});

test("twice is the same as once, and no one's file is lost", async () => {
  await fc.assert(
    fc.asyncProperty(fc.subarray([...harmless, ...needingChoice]), async (faults) => {
      const start = together(faults);
      const once = await fixAll(start, tools);
      const twice = await fixAll(once.project, tools);
      expect(twice.applied).toEqual([]);
      expect(twice.project).toBe(once.project);
      const notes = ({ files }) => [...files.values()].flatMap(({ text }) => (text?.length === 1 ? [text] : [])).sort();
      expect(notes(once.project)).toEqual(notes(start));
    }),
    { numRuns: 40 },
  );
});

test("it leaves what deletes or chooses, and reports each fix that it made", async () => {
  const { project, applied } = await fixAll(together([...needingChoice, harmless[0]]), tools);
  expect(codesOf(project)).toEqual(["manifest-schema", "companion-type-refused", "package-extra-file"]);
  expect(applied.map(({ fix }) => fix.label)).toEqual(["removeKey"]);
});

test("a fix that cannot be made is passed over", async () => {
  const start = packageWith({ files: { "color.png": Buffer.from([0xff, 0xd8, 0xff, 0]) } });
  expect(await fixAll(start, tools)).toEqual({ project: start, applied: [] });
});

test("a thousand bad names are mended together", async () => {
  const { project, applied } = await fixAll(
    packageWithCompanions(Object.fromEntries(numbered(1000, (n) => [`Plan (${n}).pdf`, "x"]))),
    tools,
  );
  expect(applied).toHaveLength(1000);
  expect(codesOf(project)).toEqual(["companion-too-many"]);
});
