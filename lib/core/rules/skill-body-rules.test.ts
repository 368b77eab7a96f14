import fc from "fast-check";
import { expect, test } from "vitest";
import { errorsOf, fixed, testFaults, testSound, textOf } from "../../testing/findings";
import { body, numbered, packageWith, skillFile, skillText } from "../../testing/packages";
import { skillBodyRules } from "./skill-body-rules";

const saying =
  (words, files = {}) =>
  () =>
    packageWith({ skill: skillText({ text: `${body}\n${words}\n` }), files });
const ofLength = (length, filler = "Some words.\n") => skillText().concat("\n## Background\n\n").padEnd(length, filler);
const skill = (text) => () => packageWith({ skill: text });
const reword = { fixes: "reword?" };

testFaults(skillBodyRules, [
  ["skill-too-long", "20,001 characters", skill(ofLength(20_001)), { fixes: "moveSections?" }],
  [
    "skill-too-long",
    "by its carriage returns alone",
    skill(ofLength(20_000).replaceAll("\n", "\r\n")),
    { fixes: "useLineFeeds" },
  ],
  ["skill-too-long", "emoji, which count twice", skill(skillText() + "😀".repeat(10_000)), { fixes: "moveSections?" }],
  ["skill-link-broken", "a missing file", saying("See [the rates](references/rates.md).")],
  [
    "skill-link-broken",
    "a file outside the skill",
    saying("See [connectors](../../CONNECTORS.md).", { "CONNECTORS.md": "List" }),
    { fixes: "copyIn" },
  ],
  [
    "skill-link-broken",
    "the wrong capitals",
    saying("Read `references/Rates.md`.", { "skills/review/references/rates.md": "" }),
    { fixes: "pointAt" },
  ],
  ["skill-other-host", "$ARGUMENTS", saying("Review @$ARGUMENTS"), reword],
  [
    "skill-other-host",
    "the plugin root",
    saying("Run ${CLAUDE_PLUGIN_ROOT}/skills/review/run.py", { "skills/review/run.py": "" }),
    reword,
  ],
  ["skill-other-host", "categories", saying("Post in ~~chat or ~~email."), reword],
  ["skill-other-host", "a Windows path", saying("Open C:\\Users\\ann\\rates.xlsx"), reword],
]);

testSound([
  ["20,000 characters", skill(ofLength(20_000))],
  ["20,000 characters of three bytes each", skill(ofLength(20_000, "契"))],
  [
    "variables, angle brackets and struck-through text",
    saying("Greet {{name}} <kindly>. ~~Never do this~~ and ~~that~~."),
  ],
  [
    "links that are no files",
    saying("[Site](https://example.com/home/ann/a.pdf), [top](#steps), [text](url)\n\n```\n[a](gone.md)\n```"),
  ],
  [
    "a link with a space in it",
    saying("[Rates](references/Our%20rates.md#top)", { "skills/review/references/Our rates.md": "" }),
  ],
]);

test("a file that is copied in is what the link then leads to", async () => {
  const after = await fixed(saying("See [it](../../CONNECTORS.md#chat).", { "CONNECTORS.md": "List" })());
  expect(textOf(after, skillFile)).toContain("[it](references/CONNECTORS.md#chat)");
  expect(textOf(after, "skills/review/references/CONNECTORS.md")).toBe("List");
});

test("splitting a long skill keeps every word, and leaves a pointer to each part", async () => {
  const section = fc.record({
    mark: fc.constantFrom("# Part", "## Part", "### Part", "## 契約", "Part"),
    words: fc.integer({ min: 1, max: 2500 }),
    gap: fc.constantFrom(" ", "\n", "\n\n", "\r\n"),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(section, { minLength: 1, maxLength: 12 }), async (sections) => {
      const text = sections
        .map(
          ({ mark, words, gap }, part) => `${mark}\n\n${numbered(words, (word) => `w${part}x${word}`).join(gap)}\n\n`,
        )
        .join("");
      fc.pre(text.replaceAll("\r", "").length > 20_000);
      const after = await fixed(skill(skillText({ text }))());
      expect(errorsOf(after)).toEqual([]);
      const parts = [...after.files].filter(([path]) => path.startsWith("skills/"));
      const wordsIn = (all) =>
        all
          .match(/\bw\d+x\d+\b/g)
          .sort()
          .join();
      expect(wordsIn(parts.map(([, content]) => content.text).join("\n"))).toBe(wordsIn(text));
      for (const [path] of parts)
        if (path !== skillFile) expect(textOf(after, skillFile)).toContain(path.replace("skills/review/", ""));
    }),
    { numRuns: 40 },
  );
});
