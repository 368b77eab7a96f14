import { expect, test } from "vitest";
import { parse } from "yaml";
import { findingsOf, fixed, testFaults, testSound, textOf } from "../../testing/findings";
import { body, description, packageWith, skillFile, skillText, withSkills } from "../../testing/packages";
import { skillHeaderRules } from "./skill-header-rules";

const skill = (text) => () => packageWith({ skill: text });
const header = (lines) => skill(skillText({ header: `${lines}\n` }));
const named = (name) => () => packageWith(withSkills([name]));
const describedIn = (length) =>
  skill(skillText({ about: `${description} ${"Also more. ".repeat(100)}`.slice(0, length - 1) + "." }));
const headerOf = (project, file = skillFile) => parse(textOf(project, file).split(/^---\r?$/m)[1]);
const repair = { fixes: "repairHeader" };
const move = { fixes: "moveUnderMetadata" };

testFaults(skillHeaderRules, [
  [
    "skill-frontmatter-invalid",
    "an unquoted colon",
    skill(skillText({ about: `${description} Covers: risk` })),
    repair,
  ],
  ["skill-frontmatter-invalid", "brackets that are no list", header("compatibility: [a] or [b]"), repair],
  ["skill-frontmatter-invalid", "no header", skill(`# Review\n\n${description}\n\n${body}`), repair],
  [
    "skill-frontmatter-invalid",
    "the description as a body line",
    skill(`# Review\n\ndescription: ${description}\n\n${body}`),
    repair,
  ],
  ["skill-frontmatter-invalid", "a blank line first", skill(`\n${skillText()}`), repair],
  ["skill-frontmatter-invalid", "no closing line", skill(skillText().replace("\n---\n", "\n")), repair],
  ["skill-frontmatter-invalid", "Word's dashes", skill(skillText().replaceAll("---", "—")), repair],
  ["skill-frontmatter-invalid", "a key twice", header("name: other")],
  ["skill-frontmatter-invalid", "a list", skill(`---\n- a\n---\n${body}`)],
  ["skill-name-missing", "no name", skill(skillText().replace("name: review\n", "")), { fixes: "useName" }],
  ["skill-description-missing", "blank", skill(skillText({ about: '" "' })), { fixes: "fillIn?", text: description }],
  [
    "skill-description-missing",
    "absent",
    skill(`---\nname: review\n---\n${body}`),
    { fixes: "fillIn?", text: description },
  ],
  ["skill-name-mismatch", "both valid", skill(skillText({ name: "contract-review" })), { fixes: "useName useName" }],
  ["skill-name-mismatch", "a title as the name", skill(skillText({ name: "Contract Review" })), { fixes: "useName" }],
  ...["Review", "a_b", "a--b", "-a", "løn", "契約", "a".repeat(65)].map((name) => [
    "skill-name-format",
    name,
    named(name),
    { fixes: "useName" },
  ]),
  ["skill-description-too-long", "1,025 characters", describedIn(1025), { fixes: "moveOverflow?" }],
  ["skill-key-unknown", "allowed-tools", header("allowed-tools: [Read, Grep]"), move],
  [
    "skill-key-unknown",
    "thirty keys",
    header(Array.from({ length: 30 }, (_, index) => `key${index}: x`).join("\n")),
    move,
  ],
  ["skill-key-unknown", "cowork.category", header("cowork.category: Legal"), { ...move, severity: "warning" }],
  ["skill-field-type", "a number in metadata", header("metadata:\n  version: 1.0"), { fixes: "quoteValues" }],
  [
    "skill-field-type",
    "a long compatibility note",
    header(`compatibility: ${"c".repeat(501)}`),
    { fixes: "moveUnderMetadata shorten?" },
  ],
  ["skill-builtin-name", "pdf", named("pdf"), { fixes: "useName?" }],
]);

testSound([
  ["a name of 64 characters", named("a".repeat(64))],
  ["a name that YAML reads as a number", named("007")],
  ["the word claude", named("claude-helper")],
  ["a description of 1,024 characters", describedIn(1024)],
  ["all five keys", header(`license: MIT\ncompatibility: ${"c".repeat(500)}\nmetadata:\n  owner: Legal`)],
]);

test("findings carry Microsoft's codes", () => {
  expect(findingsOf(skill(skillText({ name: "other" }))())[0].platformCode).toBe("ASKILL-P006");
});

test("moved keys keep their values as typed, and replace nothing", async () => {
  const after = await fixed(header("version: 1.10\nuser-invocable: false\ntags: [a, b]\nmetadata:\n  version: old")());
  expect(headerOf(after).metadata).toEqual({
    version: "old",
    "version-2": "1.10",
    "user-invocable": "false",
    tags: "a, b",
  });
});

test("a name that had to change keeps its words as the title", async () => {
  const after = await fixed(skill(skillText({ name: "契約レビュー" }))());
  expect(headerOf(after)).toMatchObject({ name: "review", metadata: { title: "契約レビュー" } });
});

test("a long description loses no word", async () => {
  const project = describedIn(1100)();
  const after = await fixed(project);
  const kept = headerOf(after).description;
  expect(kept).toMatch(/\.$/);
  expect(textOf(after, skillFile)).toContain(headerOf(project).description.slice(kept.length).trim());
});
