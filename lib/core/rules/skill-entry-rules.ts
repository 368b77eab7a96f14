import { setManifest } from "../edits/edit";
import { appendEntry, removeEntries } from "../edits/manifest-edits";
import { freeSkillName, removeSkills, renameSkill } from "../edits/skill-edits";
import { splitPlugin } from "../edits/split-plugin";
import { baseName, clashKey, folderOf } from "../files/paths";
import type { Plugin } from "../plugin/plugin";
import { unlistedFolders } from "../plugin/references";
import { listedFolder, type Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { nameFromTitle, skillFileName, skillsFolder } from "../spec/skill-names";
import { type Json, listAt, textAt } from "../syntax/json";
import { type Fix, keepFix, reviewedFix, safeFix } from "./fix";
import { inManifest, isUnreadable, manifestRule, ruleFor, skillRule } from "./rule";

const entriesOf = ({ manifest }: Plugin): Json[] => listAt(manifest, ["agentSkills"]);

const entryRule = ruleFor<{ entry: Json; index: number }>(
  (plugin) => entriesOf(plugin).map((entry, index) => ({ entry, index })),
  { needsManifest: true, argsOf: ({ index }) => ({ number: index + 1 }) },
);

const isAbsent = ({ content, companions, file }: Skill, plugin: Plugin): boolean =>
  !content && companions.length === 0 && !isUnreadable(plugin, file);

function pointAt(index: number, folder: string): Fix {
  return reviewedFix("pointAt", () => [setManifest(["agentSkills", index], { folder: `./${folder}` })], {
    name: folder,
  });
}

/** Point the entry at a skill that the manifest does not list, the likeliest first, or remove it. */
function entryFixes(plugin: Plugin, index: number, written = ""): Fix[] {
  const isAlike = (folder: string): boolean => clashKey(written).endsWith(clashKey(baseName(folder)));
  const unlisted = unlistedFolders(plugin).slice(0, 100);
  const candidates = unlisted.some(isAlike) ? unlisted.filter(isAlike) : unlisted;
  return [
    ...candidates.slice(0, 3).map((folder) => pointAt(index, folder)),
    reviewedFix("removeEntry", () => removeEntries(plugin, "agentSkills", [index])),
  ];
}

export function splitFix(plugin: Plugin): Fix {
  return { ...reviewedFix("split", () => splitPlugin(plugin).edits), otherParts: () => splitPlugin(plugin).otherParts };
}

const skillFolderRequired = entryRule({
  code: "skill-folder-required",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-M001",
  check: ({ entry, index }, plugin) =>
    listedFolder(entry) === undefined && {
      at: inManifest("agentSkills", index),
      coversChildren: true,
      fixes: entryFixes(plugin, index, typeof entry === "string" ? entry : textAt(entry, ["path"])),
    },
});

const skillsTooMany = manifestRule({
  code: "skills-too-many",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-M002",
  check: (_manifest, plugin) =>
    entriesOf(plugin).length > limits.skills && {
      at: inManifest("agentSkills"),
      args: { count: entriesOf(plugin).length },
      fixes:
        plugin.skills.length > limits.skills
          ? [
              splitFix(plugin),
              keepFix(
                plugin.skills,
                limits.skills,
                ({ title }) => title,
                (others) => removeSkills(plugin, others),
              ),
            ]
          : [],
    },
});

const skillFolderTooLong = skillRule({
  code: "skill-folder-too-long",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-M003",
  check: (skill, plugin) => {
    const path = ["agentSkills", skill.index, "folder"];
    if ((textAt(plugin.manifest, path)?.length ?? 0) <= limits.skillFolder) return undefined;
    const move = safeFix("moveSkill", () => {
      const name = freeSkillName(plugin, nameFromTitle(baseName(skill.folder)) || "skill", skill);
      return renameSkill(plugin, skill, { name, title: skill.title }, skillsFolder);
    });
    return { at: inManifest(...path), fixes: isAbsent(skill, plugin) ? entryFixes(plugin, skill.index) : [move] };
  },
});

const skillFolderMissing = skillRule({
  code: "skill-folder-missing",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P001",
  check: (skill, plugin) =>
    isAbsent(skill, plugin) && {
      at: inManifest("agentSkills", skill.index, "folder"),
      args: { name: skill.folder },
      fixes: entryFixes(plugin, skill.index, skill.folder.replace(/\/SKILL\.md$/, "")),
    },
});

const skillFileMissing = skillRule({
  code: "skill-file-missing",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P002",
  check: (skill, plugin) => {
    const { content, companions, file, index } = skill;
    if (content || companions.length === 0 || isUnreadable(plugin, file)) return undefined;
    const misnamed = companions.find(({ name }) => /^skills?\.(md|markdown|txt)(\.txt|\.md)?$/i.test(name));
    if (misnamed) {
      const rename = safeFix("renameTo", () => [{ op: "move", from: misnamed.path, to: file }], {
        name: skillFileName,
      });
      return { at: { file: misnamed.path }, variant: "misnamed", args: { name: misnamed.name }, fixes: [rename] };
    }
    const deeper = companions.filter(({ name }) => baseName(name) === skillFileName).slice(0, 3);
    const remove = reviewedFix("removeSkill", () => removeSkills(plugin, [skill]));
    return {
      at: { file },
      variant: "absent",
      fixes: [...deeper.map(({ path }) => pointAt(index, folderOf(path))), remove],
    };
  },
});

const skillFolderDuplicate = manifestRule({
  code: "skill-folder-duplicate",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P008",
  check: (_manifest, plugin) => {
    const firsts = new Set(plugin.skills.map(({ index }) => index));
    const repeats = entriesOf(plugin).flatMap((entry, index) => {
      const name = listedFolder(entry);
      return name === undefined || firsts.has(index) ? [] : [{ name, index }];
    });
    const planTogether: Fix["plan"] = () =>
      removeEntries(
        plugin,
        "agentSkills",
        repeats.map(({ index }) => index),
      );
    return repeats.map(({ name, index }) => ({
      at: inManifest("agentSkills", index),
      args: { name },
      fixes: [{ ...safeFix("listOnce", () => removeEntries(plugin, "agentSkills", [index])), planTogether }],
    }));
  },
});

const skillUnlisted = manifestRule({
  code: "skill-unlisted",
  severity: "warning",
  basis: ["ours"],
  check: ({ agentSkills = [] }, plugin) => {
    // An entry that leads nowhere was most likely meant for it, and offers it as a fix.
    const hasStrayEntry =
      !Array.isArray(agentSkills) ||
      entriesOf(plugin).some((entry) => listedFolder(entry) === undefined) ||
      plugin.skills.some(({ content }) => !content);
    return (hasStrayEntry ? [] : unlistedFolders(plugin)).map((folder) => ({
      at: { file: `${folder}/${skillFileName}` },
      args: { name: folder },
      fixes: [reviewedFix("listSkill", () => [appendEntry(plugin, "agentSkills", { folder: `./${folder}` })])],
    }));
  },
});

export const skillEntryRules = [
  skillFolderRequired,
  skillsTooMany,
  skillFolderTooLong,
  skillFolderMissing,
  skillFileMissing,
  skillFolderDuplicate,
  skillUnlisted,
];
