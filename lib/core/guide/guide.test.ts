import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { skillWords } from "../spec/skill-words";
import { edited, newPart, newStep, printGuide, readGuide, withCell, withColumn } from "./guide";
import { splitDescription, withPhrases, withWhat } from "./phrases";
import { changedStep } from "./steps";

let lastId = 0;
const newId = () => ++lastId;
const read = (text, words = skillWords.en) => readGuide(text, words, newId);

const block = fc.constantFrom(
  "# Title",
  "##   Spaced heading ##",
  "Underlined\n---",
  "Plain *text*  \nwith a break",
  "1. One\n2. Two\n   - nested\n\n   more\n3. Three (Uses: `a.md`, `b`)",
  "1) Loose\n\n1) list\nlazy line",
  " 9. Nine\n 10. Ten",
  "* star\n* list",
  "|a|b|\n|:--|--:|\n|1|x \\| y|\n| short |",
  "a | b\n--|--\n1 | 2",
  "```\n# not a heading\n1. not a step\n```",
  "    indented",
  "<!-- comment -->",
  "[ref]: https://example.com",
  "> 1. quoted",
  "## 手順",
);
const texts = fc
  .tuple(
    fc.constantFrom("", "\n"),
    fc.array(fc.tuple(block, fc.constantFrom("\n", "\n\n", "\n\n\n", " \n\n")), { maxLength: 8 }),
    fc.boolean(),
  )
  .map(([lead, blocks, isCut]) => lead + blocks.flat().join("")[isCut ? "trimEnd" : "toString"]());

test("reading and printing changes nothing, whatever the text", () => {
  const scraps = fc
    .array(fc.constantFrom(..."#|-1.) `>\t\n\n\na\0\u3000"), { maxLength: 60 })
    .map((all) => all.join(""));
  fc.assert(
    fc.property(fc.oneof(texts, scraps), (text) => printGuide(read(text)) === text),
    { numRuns: 2_000 },
  );
});

/** Every single edit of a guide, with the text that it may replace. */
function* editsOf(guide) {
  const withSection = (index, change) => ({
    ...guide,
    sections: guide.sections.with(index, { ...guide.sections[index], ...change }),
  });
  for (const [index, { heading, parts, offered }] of guide.sections.entries()) {
    if (offered) continue;
    if (heading) yield [heading.raw, withSection(index, { heading: edited(heading, { title: "§" }) })];
    for (const [at, part] of parts.entries()) {
      const withPart = (next) => withSection(index, { parts: parts.with(at, next) });
      if (part.kind === "text") yield [part.raw, withPart(edited(part, { text: "§" }))];
      for (const [place, step] of part.steps?.entries() ?? [])
        yield [
          step.source.raw,
          withPart(edited(part, { steps: part.steps.with(place, changedStep(step, { text: "§" }, skillWords.en)) })),
        ];
      for (const [row, { line }] of part.rows?.entries() ?? []) yield [line, withPart(withCell(part, row, 0, "§"))];
    }
  }
}

test("a guided edit changes only its own part of the text", () => {
  fc.assert(
    fc.property(texts, (text) => {
      for (const [own, guide] of editsOf(read(text))) {
        const after = printGuide(guide);
        const lineStart = after.lastIndexOf("\n", after.indexOf("§")) + 1;
        const [before, rest] = [after.slice(0, lineStart), after.slice(lineStart).replace(/^.*§(.*\S)?/, "")];
        expect(before + own + rest).toBe(text);
      }
    }),
  );
});

test.each(Object.keys(skillWords))(
  "an empty skill is offered steps and a result, written in %s once they hold something",
  (language) => {
    const words = skillWords[language];
    const guide = read("", words);
    expect(printGuide(guide)).toBe("");
    const [steps, result] = guide.sections;
    const step = changedStep(newStep(newId()), { text: "Read it\nslowly", uses: ["references/a.md", "find"] }, words);
    const table = withCell(newPart("table", newId), 0, 0, "A|B");
    const text = printGuide({
      ...guide,
      sections: [
        { ...steps, parts: [edited(steps.parts[0], { steps: [newStep(newId()), step] })] },
        { ...result, parts: [...result.parts, table] },
      ],
    });
    expect(text).toBe(
      `## ${words.steps}\n\n1. Read it (${words.uses}: \`references/a.md\`, \`find\`)\n   slowly\n\n## ${words.result}\n\n| A\\|B |  |  |\n| --- | --- | --- |\n|  |  |  |\n`,
    );
    expect(read(text).sections.map(({ offered }) => offered)).toEqual([undefined, undefined]);
    expect(read(text).sections[0].parts[0].steps).toMatchObject([{ text: step.text, uses: step.uses }]);
  },
);

test("a step moves with what is nested in it, and the numbers stay in order", () => {
  const guide = read("1. One\n   - detail\n2. Two\n3. Three\n");
  const [section] = guide.sections;
  const [one, two, three] = section.parts[0].steps;
  const print = (steps) =>
    printGuide({ ...guide, sections: [{ ...section, parts: [edited(section.parts[0], { steps })] }] });
  expect(print([two, one, three])).toBe("1. Two\n2. One\n   - detail\n3. Three\n");
  expect(print([three])).toBe("1. Three\n");
  expect(print([one, two, three, two])).toBe("1. One\n   - detail\n2. Two\n3. Three\n4. Two\n");
});

test("a column comes and goes, and the others keep their alignment", () => {
  const guide = read("| a | b |\n| :-- | --: |\n| 1 | 2 |\n");
  const [section] = guide.sections;
  const table = withColumn(withColumn(section.parts[0], 2, "add"), 0, "remove");
  expect(printGuide({ ...guide, sections: [{ ...section, parts: [table] }] })).toBe(
    "| b |  |\n| --: | --- |\n| 2 |  |\n",
  );
});

describe("phrases", () => {
  test.each(Object.keys(skillWords))("are written and read back in %s", (language) => {
    const phrases = ["one", "two, or so", "three."];
    const description = withPhrases(splitDescription("Does a job."), phrases, skillWords[language]);
    expect(splitDescription(description)).toMatchObject({ what: "Does a job.", phrases });
    expect(withPhrases(splitDescription(description), [], skillWords.en)).toBe("Does a job.");
  });

  test("an author's own sentence is kept", () => {
    const split = splitDescription('Finds things.\nUse when user asks to “find x” or "look up y".');
    expect(withWhat(split, "Seeks.")).toBe('Seeks.\nUse when user asks to “find x” or "look up y".');
    expect(withPhrases(split, ["find x"], skillWords.da)).toBe('Finds things. Use when user asks to "find x".');
  });

  test("words that carry a meaning of their own stay in what the skill does", () => {
    for (const description of [
      'Fills in the form "B12".',
      'Use when the user says "check it", but never for leases.',
      'Use when it is urgent and they say "now".',
    ])
      expect(splitDescription(description)).toMatchObject({ what: description, phrases: [] });
  });
});
