import { expect, test } from "vitest";
import { errorsOf, manifestOf, textOf } from "../../testing/findings";
import { packageWith, skillText, withSkills } from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { nameFromTitle } from "../spec/skill-names";
import { applyEdits } from "./edit";
import { addSkill, duplicateSkill, removeSkills, renameSkill, swapSkills } from "./skill-edits";

const two = withSkills(["risk-check", "summary"], (name) =>
  skillText({ name, text: "1. Use the `risk-check` skill and ../risk-check/a.md, not my-risk-check.\n" }),
);
const project = packageWith({ ...two, files: { ...two.files, "skills/risk-check/a.md": "Notes" } });
const plugin = pluginOf(project);
const [first, second] = plugin.skills;
const titles = (edited) => pluginOf(edited).skills.map(({ title }) => title);

test.each([
  ["Løn og ferie", "lon-og-ferie"],
  ["  Q4: Größe & Co. ", "q4-groesse-and-co"],
  ["契約レビュー", ""],
  ["2027年 契約", ""],
])("the title %j gives the name %j", (title, name) => expect(nameFromTitle(title)).toBe(name));

test("a new skill keeps its title in any language, and cannot take a used name", () => {
  expect(titles(applyEdits(project, addSkill(plugin, { title: "契約レビュー", name: "contracts" })))).toContain(
    "契約レビュー",
  );
  expect(() => addSkill(plugin, { title: "Summary", name: "summary" })).toThrow("name-taken");
});

test("a rename moves the folder, the name, the manifest entry and the mentions together", async () => {
  const after = applyEdits(project, await renameSkill(plugin, first, { title: "Risk scan", name: "risk-scan" }));
  expect(errorsOf(after)).toEqual([]);
  expect(textOf(after, "skills/risk-scan/a.md")).toBe("Notes");
  expect(manifestOf(after).agentSkills[0].folder).toBe("./skills/risk-scan");
  expect(textOf(after, second.file)).toContain("Use the `risk-scan` skill and ../risk-scan/a.md, not my-risk-check.");
});

test("skills can be duplicated with their files, reordered and removed", () => {
  const doubled = applyEdits(project, duplicateSkill(plugin, first, "Risk check (copy)"));
  expect([errorsOf(doubled), textOf(doubled, "skills/risk-check-copy/a.md")]).toEqual([[], "Notes"]);
  expect(titles(applyEdits(project, swapSkills(plugin, first, second)))).toEqual(["Summary", "Risk check"]);
  expect(
    [...applyEdits(project, removeSkills(plugin, [first])).files.keys()].filter((path) => path.startsWith("skills/")),
  ).toEqual([second.file]);
});
