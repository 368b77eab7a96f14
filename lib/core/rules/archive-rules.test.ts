import { expect, test } from "vitest";
import { fixed, testFaults, testSound, textOf } from "../../testing/findings";
import { filesWith, skillFile, skillText } from "../../testing/packages";
import { entriesOf, rawZip, readZip } from "../../testing/raw-zip";
import { archiveRules } from "./archive-rules";

const valid = entriesOf(filesWith());
const read = (entries) => () => readZip(new Blob([rawZip(entries)]));
const each = (change) => read(valid.map((entry) => ({ ...entry, ...change(entry) })));
const plus = (...entries) => read([...valid, ...entries]);
const notes = "skills/review/notes.md";
const leftOut = { fixes: "leaveOut?" };

testFaults(archiveRules, [
  ["zip-entry-unreadable", "a wrong checksum", plus({ name: notes, content: "notes", crc: 1 }), leftOut],
  ["zip-entry-unreadable", "another compression method", plus({ name: notes, content: "notes", method: 12 }), leftOut],
  [
    "zip-entry-unreadable",
    "a password on everything",
    each(() => ({ flags: 1 })),
    { ...leftOut, reveals: ["manifest-missing"] },
  ],
  [
    "zip-entry-unreadable",
    "a damaged SKILL.md",
    each(({ name }) => (name === skillFile ? { crc: 1 } : {})),
    { ...leftOut, reveals: ["skill-folder-missing"] },
  ],
  ["zip-wrapper-folder", "one folder", each(({ name }) => ({ name: `plugin/${name}` })), { fixes: "liftFolder" }],
  [
    "zip-wrapper-folder",
    "two folders",
    each(({ name }) => ({ name: `My plugin/appPackage/${name}` })),
    { fixes: "liftFolder" },
  ],
  [
    "zip-backslash",
    "PowerShell's names",
    each(({ name }) => ({ name: name.replaceAll("/", "\\") })),
    { fixes: "useSlashes" },
  ],
  ...["../manifest.json", "/etc/notes.md", "C:\\notes.md", "skills/../../x.md", "a\0b.md"].map((name) => [
    "zip-unsafe-path",
    JSON.stringify(name),
    plus({ name }),
    leftOut,
  ]),
  ["zip-unsafe-path", "a symbolic link", plus({ name: notes, content: "../x", mode: 0o120777 }), leftOut],
  [
    "zip-duplicate-entry",
    "SKILL.md twice",
    plus({ name: skillFile, content: skillText() }),
    { fixes: "keepCopy? keepCopy?" },
  ],
  ["zip-name-clash", "letter case", plus({ name: notes }, { name: "skills/review/Notes.md" }), { fixes: "rename?" }],
]);

testSound([
  ["folder entries", plus({ name: "skills/", mode: 0o40755 }, { name: "skills/review/", mode: 0o40755 })],
  ["stored entries", each(() => ({ method: 0 }))],
  ["a skill that holds a manifest.json of its own", plus({ name: "skills/review/manifest.json", content: "{" })],
]);

test("either of two entries with one name can be kept", async () => {
  const project = await plus({ name: notes, content: "first" }, { name: notes, content: "second" })();
  expect(textOf(await fixed(project), notes)).toBe("first");
  expect(textOf(await fixed(project, { choice: 1 }), notes)).toBe("second");
});
