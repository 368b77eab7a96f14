import { isCompanionNameTaken, redirectMentions, renameCompanion } from "../edits/companion-edits";
import type { Edit } from "../edits/edit";
import { groupsToMerge, mergeReferences } from "../edits/merge-references";
import { repairedName, repairNames } from "../edits/repair-names";
import { totalSize } from "../files/content";
import { groupBy } from "../files/group-by";
import { baseName, extensionOf, freePath, isLitter, joinPath, splitExtension } from "../files/paths";
import { contentFromBytes } from "../files/read-content";
import { Refusal } from "../files/refusal";
import { encodePng } from "../pictures/png";
import type { Plugin } from "../plugin/plugin";
import type { Companion, Skill } from "../plugin/skill";
import { isListedType, isRefusedType, type NameFault, nameFaultOf, repairedPath } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import type { Observation } from "./finding";
import { type Fix, keepFix, reviewedFix, safeFix, textFix } from "./fix";
import { skillRule } from "./rule";

const removeAll = (companions: readonly Companion[]): Edit[] =>
  companions.map(({ path }) => ({ op: "remove", file: path }));

const leaveOut = (...companions: Companion[]): Fix => reviewedFix("leaveOut", () => removeAll(companions));

const about = ({ path, name }: Companion): Observation => ({ at: { file: path }, args: { name } });

// Hidden litter has its own finding, and is gone once that is fixed.
const counted = ({ companions }: Skill): Companion[] =>
  companions.filter(({ name }) => !(isLitter(name) && nameFaultOf(name)));

const companionTooMany = skillRule({
  code: "companion-too-many",
  severity: "error",
  basis: ["doc"],
  check: (skill, plugin) => {
    const companions = skill.companions.length > limits.companions && skill.content ? counted(skill) : [];
    if (companions.length <= limits.companions) return undefined;
    const groups = groupsToMerge(companions);
    return {
      at: { file: skill.folder },
      args: { count: companions.length },
      fixes: [
        ...(groups ? [reviewedFix("mergeReferences", () => mergeReferences(plugin, skill, groups))] : []),
        keepFix(companions, limits.companions, ({ name }) => name, removeAll),
      ],
    };
  },
});

const isTooLarge = ({ content }: Companion): boolean => content.size > limits.companionBytes;

const companionTooLarge = skillRule({
  code: "companion-too-large",
  severity: "error",
  basis: ["doc"],
  check: ({ companions }) =>
    companions.filter(isTooLarge).map((companion) => ({
      at: { file: companion.path },
      args: { name: companion.name, bytes: companion.content.size },
      fixes: [leaveOut(companion)],
    })),
});

// A file that is too large by itself has to go anyway, so it is not counted twice.
const companionTotalTooLarge = skillRule({
  code: "companion-total-too-large",
  severity: "error",
  basis: ["doc"],
  check: ({ folder, companions }) => {
    const bytes = totalSize(companions.filter((companion) => !isTooLarge(companion)).map(({ content }) => content));
    const choose = (): Fix => keepFix(companions, companions.length - 1, ({ name }) => name, removeAll);
    return bytes > limits.companionTotalBytes && { at: { file: folder }, args: { bytes }, fixes: [choose()] };
  },
});

// A hidden folder such as .git is one fault, however many files it holds.
const companionHidden = skillRule({
  code: "companion-hidden",
  severity: "error",
  basis: ["doc"],
  check: (skill, plugin) => {
    const groups = groupBy(skill.companions, ({ name }) => /^(?:[^/]*\/)*?\.[^/]*/.exec(name)?.[0]);
    const planTogether = (): Edit[] => removeAll([...groups].flatMap(([name, group]) => (isLitter(name) ? group : [])));
    return Array.from(groups, ([name, group]) => ({
      at: { file: joinPath(skill.folder, name) },
      variant: isLitter(name) ? "litter" : "hidden",
      args: { name },
      fixes: isLitter(name)
        ? [{ ...safeFix("dropLitter", () => removeAll(group)), planTogether }]
        : [
            reviewedFix("leaveOut", () => removeAll(group)),
            reviewedFix("rename", () => repairNames(plugin, skill, group)),
          ],
    }));
  },
});

function misnamed(skill: Skill, plugin: Plugin, companions: Companion[]): Observation[] {
  const repairable = new Set(companions.filter((companion) => repairedName(companion) !== companion.name));
  const planTogether: Fix["plan"] = () => repairNames(plugin, skill, [...repairable]);
  return companions.map((companion) => {
    const plan: Fix["plan"] = () => repairNames(plugin, skill, [companion]);
    const repair = isLitter(companion.name)
      ? safeFix("dropLitter", plan)
      : safeFix("renameTo", plan, { name: baseName(repairedName(companion)) });
    // Letters with no Latin spelling need a name from the user.
    const ask = textFix("rename", { initial: companion.name }, (name) =>
      renameCompanion(plugin, skill, companion, repairedPath(name)),
    );
    return { ...about(companion), fixes: [repairable.has(companion) ? { ...repair, planTogether } : ask] };
  });
}

const withFault =
  (fault: NameFault) =>
  (skill: Skill, plugin: Plugin): Observation[] =>
    misnamed(
      skill,
      plugin,
      skill.companions.filter(({ name }) => nameFaultOf(name) === fault),
    );

const companionReservedName = skillRule({
  code: "companion-reserved-name",
  severity: "error",
  basis: ["doc"],
  check: withFault("reserved"),
});

const companionUnsafeName = skillRule({
  code: "companion-unsafe-name",
  severity: "error",
  basis: ["doc"],
  check: withFault("unsafe"),
});

const companionNonAsciiName = skillRule({
  code: "companion-non-ascii-name",
  severity: "warning",
  basis: ["ours"],
  check: withFault("non-ascii"),
});

const skillNested = skillRule({
  code: "skill-nested",
  severity: "warning",
  basis: ["field"],
  check: (skill, plugin) =>
    skill.content &&
    misnamed(
      skill,
      plugin,
      skill.companions.filter(({ name }) => baseName(name) === skillFileName),
    ),
});

const companionTypeRefused = skillRule({
  code: "companion-type-refused",
  severity: "error",
  basis: ["field"],
  reportedAs: ["File extension '.svg' is not supported", "File extension '.css' is not supported"],
  check: (skill, plugin) =>
    skill.companions
      .filter(({ name }) => isRefusedType(name) && !isLitter(name))
      .map((companion) => ({
        ...about(companion),
        fixes: [
          ...(extensionOf(companion.name) === "svg" ? [svgToPng(plugin, skill, companion)] : []),
          leaveOut(companion),
        ],
      })),
});

function svgToPng(plugin: Plugin, skill: Skill, companion: Companion): Fix {
  return reviewedFix("convertToPng", async ({ decodePicture }) => {
    if (!decodePicture) throw new Refusal("not-a-picture", companion.name);
    const name = freePath(`${splitExtension(companion.name)[0]}.png`, (path) => isCompanionNameTaken(skill, path));
    const content = contentFromBytes(name, encodePng(await decodePicture(companion.content)));
    return [
      ...(await redirectMentions(plugin, skill, new Map([[companion, name]]))),
      ...removeAll([companion]),
      { op: "write", file: joinPath(skill.folder, name), content },
    ];
  });
}

const companionTypeUnlisted = skillRule({
  code: "companion-type-unlisted",
  severity: "warning",
  basis: ["teams"],
  check: ({ companions }) =>
    companions
      .filter(
        ({ name }) =>
          !isListedType(name) &&
          !isRefusedType(name) &&
          nameFaultOf(name) !== "hidden" &&
          nameFaultOf(name) !== "reserved",
      )
      .map((companion) => ({
        ...about(companion),
        fixes: [isLitter(companion.name) ? safeFix("dropLitter", () => removeAll([companion])) : leaveOut(companion)],
      })),
});

export const companionRules = [
  skillNested,
  companionTooMany,
  companionTooLarge,
  companionTotalTooLarge,
  companionHidden,
  companionReservedName,
  companionUnsafeName,
  companionNonAsciiName,
  companionTypeRefused,
  companionTypeUnlisted,
];
