import { expect, test } from "vitest";
import { findingsOf, fixed, manifestOf, testFaults, testSound } from "../../testing/findings";
import { connector, numbered, packageWith, skillFile, skillText, withSkills } from "../../testing/packages";
import { skillEntryRules } from "./skill-entry-rules";

const make = (changes) => () => packageWith(changes);
const skills = (count) => withSkills(numbered(count, (number) => `job-${number}`));
const inFolderOfLength = (length) => {
  const folder = `${"d".repeat(length - "/review".length)}/review`;
  return make({
    manifest: { "agentSkills.0.folder": folder },
    files: { [skillFile]: undefined, [`${folder}/SKILL.md`]: skillText() },
  });
};

testFaults(skillEntryRules, [
  ["skill-folder-required", "an empty entry", make({ manifest: { "agentSkills.1": {} } }), { fixes: "removeEntry?" }],
  [
    "skill-folder-required",
    "the wrong key",
    make({ manifest: { "agentSkills.0": { path: "./skills/review" } } }),
    { fixes: "pointAt? removeEntry?", reveals: ["package-empty"] },
  ],
  ["skills-too-many", "21", make(skills(21)), { fixes: "split? choose?" }],
  ["skill-folder-too-long", "257 characters", inFolderOfLength(257), { fixes: "moveSkill" }],
  [
    "skill-folder-missing",
    "a second entry",
    make({ manifest: { "agentSkills.1": { folder: "./skills/gone" } } }),
    { fixes: "removeEntry?" },
  ],
  [
    "skill-folder-missing",
    "a misspelt folder",
    make({ manifest: { "agentSkills.0.folder": "./skills/Review" } }),
    { fixes: "pointAt? removeEntry?", reveals: ["package-empty"] },
  ],
  [
    "skill-file-missing",
    "small letters",
    make({ files: { [skillFile]: undefined, "skills/review/skill.md": skillText() } }),
    { fixes: "renameTo" },
  ],
  [
    "skill-file-missing",
    "only other files",
    make({ manifest: { agentConnectors: [connector()] }, files: { [skillFile]: undefined, "skills/review/a.md": "" } }),
    { fixes: "removeSkill?" },
  ],
  [
    "skill-folder-duplicate",
    "with and without ./",
    make({ manifest: { "agentSkills.1": { folder: "skills/review" } } }),
    { fixes: "listOnce" },
  ],
  [
    "skill-unlisted",
    "a second skill",
    make({ files: { "skills/other/SKILL.md": skillText({ name: "other" }) } }),
    { fixes: "listSkill?" },
  ],
]);

testSound([
  ["20 skills", make(skills(20))],
  ["a folder of 256 characters", inFolderOfLength(256)],
  ["a folder without ./", make({ manifest: { "agentSkills.0.folder": "skills/review" } })],
]);

test("a split keeps every skill once, and each connector with the skill that names it", async () => {
  const many = withSkills(
    numbered(45, (number) => `job-${number}`),
    (name) => skillText({ name, text: name === "job-30" ? "1. Search Cases.\n" : "1. Work.\n" }),
  );
  const project = packageWith({ ...many, manifest: { ...many.manifest, agentConnectors: [connector()] } });
  const parts = [await fixed(project), ...findingsOf(project)[0].fixes[0].otherParts()].map(manifestOf);
  expect(parts.flatMap(({ agentSkills }) => agentSkills)).toEqual(many.manifest.agentSkills);
  expect(parts.map(({ agentConnectors }) => agentConnectors?.length)).toEqual([undefined, 1, undefined]);
  expect(parts.map(({ name }) => name.short)).toEqual(["Contract helper", "Contract helper 2", "Contract helper 3"]);
  expect(parts[0].id).toBe(manifestOf(project).id);
  expect(new Set(parts.map(({ id }) => id)).size).toBe(3);
});
