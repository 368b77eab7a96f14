import { expect, test } from "vitest";
import { codesOf, fixed, testFaults, testSound, textOf } from "../../testing/findings";
import { body, noise, numbered, packageWithCompanions, skillFile, skillText } from "../../testing/packages";
import { MB } from "../spec/limits";
import { companionRules } from "./companion-rules";

const having =
  (companions, words = "") =>
  () =>
    packageWithCompanions(companions, skillText({ text: body + words }));
const named = (name) => having({ [name]: "Words" });
const many = (count, type) =>
  Object.fromEntries(numbered(count, (number) => [`references/part-${number}.${type}`, `Text of part ${number}.`]));
const rename = { fixes: "renameTo" };

testFaults(companionRules, [
  ["skill-nested", "a second SKILL.md", named("extras/SKILL.md"), rename],
  ["companion-too-many", "21 Markdown files", having(many(21, "md")), { fixes: "mergeReferences? choose?" }],
  ["companion-too-many", "21 scripts", having(many(21, "py")), { fixes: "choose?" }],
  ["companion-too-large", "one byte over", having({ "a.pdf": noise(5 * MB + 1) }), { fixes: "leaveOut?" }],
  ["companion-too-large", "over the total by itself", having({ "a.pdf": noise(11 * MB) }), { fixes: "leaveOut?" }],
  [
    "companion-total-too-large",
    "one byte over",
    having({ "a.pdf": noise(5 * MB), "b.pdf": noise(5 * MB), "c.txt": "c" }),
    { fixes: "choose?" },
  ],
  [
    "companion-hidden",
    "Finder's litter as a 21st file",
    having({ ...many(20, "md"), ".DS_Store": "" }),
    { fixes: "dropLitter" },
  ],
  [
    "companion-hidden",
    "a hidden folder",
    having({ ".notes/a.md": "", ".notes/b.md": "" }),
    { fixes: "leaveOut? rename?" },
  ],
  ...["CON", "con.txt", "lpt9.md", "aux/a.md"].map((name) => ["companion-reserved-name", name, named(name), rename]),
  ...["Report (1).pdf", "a&b.md", "Q#1/a.md", "Løn (2).xlsx"].map((name) => [
    "companion-unsafe-name",
    name,
    named(name),
    rename,
  ]),
  ["companion-unsafe-name", "Word's lock file", named("~$Report.docx"), { fixes: "dropLitter" }],
  ["companion-non-ascii-name", "Danish", named("Løn.xlsx"), rename],
  ["companion-non-ascii-name", "Japanese", named("契約.pdf"), { fixes: "rename?", text: "contract.pdf" }],
  ["companion-type-refused", "an SVG", named("logo.SVG"), { fixes: "convertToPng? leaveOut?", canvas: true }],
  ["companion-type-refused", "a style sheet", named("look.css"), { fixes: "leaveOut?" }],
  ...["LICENSE", "tool.exe"].map((name) => ["companion-type-unlisted", name, named(name), { fixes: "leaveOut?" }]),
  ["companion-type-unlisted", "Windows' litter", named("Thumbs.db"), { fixes: "dropLitter" }],
]);

testSound([
  ["20 files", having(many(20, "md"))],
  ["two files of exactly 5 MB", having({ "a.pdf": noise(5 * MB), "b.pdf": noise(5 * MB) })],
  ["an empty file", having({ "empty.txt": "" })],
  ...["Read me_now-2!.PDF", "console.md", "COM10.txt"].map((name) => [name, named(name)]),
]);

test("a rename updates every way of mentioning the file, and takes no other file's name", async () => {
  const words = "Read `references/Report (1).pdf`, [it](references/Report%20%281%29.pdf) or Report (1).pdf.";
  const after = await fixed(
    having(
      { "references/Report (1).pdf": "new", "references/Report 1.pdf": "old", "references/a.md": "See Report (1).pdf" },
      words,
    )(),
  );
  expect(textOf(after, skillFile)).toContain(
    "Read `references/Report 1-2.pdf`, [it](references/Report%201-2.pdf) or Report 1-2.pdf.",
  );
  expect(textOf(after, "skills/review/references/a.md")).toBe("See Report 1-2.pdf");
  expect(textOf(after, "skills/review/references/Report 1.pdf")).toBe("old");
});

test("merging references keeps every word and every link", async () => {
  const links = numbered(
    30,
    (number) => `- [Part](references/part-${number}.md) and \`references/part-${number}.md\`\n`,
  ).join("");
  const after = await fixed(having(many(30, "md"), links)());
  expect(codesOf(after)).toEqual([]);
  const all = [...after.files.values()].map(({ text }) => text).join("\n");
  for (const text of Object.values(many(30, "md"))) expect(all).toContain(text);
  expect(textOf(after, skillFile)).toContain("[Part](references/combined.md#part-1)");
  expect(textOf(after, "skills/review/references/combined.md")).toContain("# part-1\n\nText of part 1.");
});
