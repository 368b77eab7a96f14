import { writeText } from "../edits/edit";
import { metadataAsText, moveUnderMetadata } from "../edits/metadata-edits";
import { freeSkillName, renameSkill, setSkillDescription, takenSkillNames } from "../edits/skill-edits";
import { moveDescriptionOverflow } from "../edits/split-skill";
import { baseName } from "../files/paths";
import type { Plugin } from "../plugin/plugin";
import { type Skill, titleField } from "../plugin/skill";
import { limits } from "../spec/limits";
import { builtInSkillNames, frontmatterKeys, isSkillName, nameFromTitle, titleFromName } from "../spec/skill-names";
import { fieldText, type Frontmatter } from "../syntax/frontmatter";
import { isObject } from "../syntax/json";
import { repairFrontmatter } from "../syntax/repair-frontmatter";
import { shortened } from "../syntax/shorten";
import type { Place } from "./finding";
import { type Fix, reviewedFix, safeFix, textFix } from "./fix";
import { ruleFor, skillRule } from "./rule";

type ReadableSkill = Skill & { readonly frontmatter: Frontmatter };

const headerRule = ruleFor<ReadableSkill>(
  ({ skills }) =>
    skills.flatMap((skill) =>
      skill.document?.frontmatter ? [{ ...skill, frontmatter: skill.document.frontmatter }] : [],
    ),
  { argsOf: ({ title }) => ({ skill: title }) },
);

const inHeader = ({ file }: Skill, ...path: string[]): Place => ({ file, path });

/** Gives the folder and the frontmatter one name. Words that the name cannot hold stay, as the title. */
function useName(plugin: Plugin, skill: Skill, name: string): Fix {
  const stated = fieldText(skill.document?.frontmatter, titleField)?.trim();
  const typed = skill.name && /[^\w-]/.test(skill.name) ? skill.name.trim().replace(/^[“”‘’]|[“”‘’]$/g, "") : "";
  const title = stated || (typed === name ? "" : typed) || titleFromName(name);
  return safeFix("useName", () => renameSkill(plugin, skill, { name, title }), { name });
}

/** The names that a skill could take: those that it has already if valid, else their nearest spelling. */
function nameFixes(plugin: Plugin, skill: Skill): Fix[] {
  const had = [skill.name ?? "", baseName(skill.folder)];
  const taken = takenSkillNames(plugin, skill);
  const valid = had.filter((name) => isSkillName(name) && !taken.has(name));
  const spelled = had.map(nameFromTitle).find(Boolean) ?? "skill";
  return (valid.length > 0 ? valid : [freeSkillName(plugin, spelled, skill)]).map((name) =>
    useName(plugin, skill, name),
  );
}

const skillFrontmatterInvalid = skillRule({
  code: "skill-frontmatter-invalid",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P003",
  check: ({ document, file, folder }) => {
    if (!document?.fault) return undefined;
    const repaired = repairFrontmatter(document.text, baseName(folder));
    return {
      at: { file, span: document.fault.span },
      variant: document.fault.cause,
      fixes: repaired === undefined ? [] : [safeFix("repairHeader", () => [writeText(file, repaired)])],
    };
  },
});

const skillNameMissing = headerRule({
  code: "skill-name-missing",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P004",
  check: (skill, plugin) => !skill.name?.trim() && { at: inHeader(skill, "name"), fixes: nameFixes(plugin, skill) },
});

const skillDescriptionMissing = headerRule({
  code: "skill-description-missing",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P005",
  check: (skill) =>
    !skill.description?.trim() && {
      at: inHeader(skill, "description"),
      blank: true,
      fixes: [
        textFix("fillIn", { initial: "", limit: limits.skillDescription }, (text) => setSkillDescription(skill, text)),
      ],
    },
});

const skillNameMismatch = headerRule({
  code: "skill-name-mismatch",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P006",
  check: (skill, plugin) => {
    const [name = "", folder] = [skill.name, baseName(skill.folder)];
    return (
      name.trim() !== "" &&
      name !== folder && { at: inHeader(skill, "name"), args: { name, folder }, fixes: nameFixes(plugin, skill) }
    );
  },
});

// A name that also differs from its folder has that finding, whose fix mends both.
const skillNameFormat = headerRule({
  code: "skill-name-format",
  severity: "error",
  basis: ["doc"],
  platformCode: "ASKILL-P007",
  check: (skill, plugin) =>
    skill.name === baseName(skill.folder) &&
    !isSkillName(skill.name) && {
      at: inHeader(skill, "name"),
      args: { name: skill.name },
      fixes: nameFixes(plugin, skill),
    },
});

const skillDescriptionTooLong = headerRule({
  code: "skill-description-too-long",
  severity: "error",
  basis: ["doc"],
  check: (skill) => {
    const over = (skill.description?.trim().length ?? 0) - limits.skillDescription;
    return (
      over > 0 && {
        at: inHeader(skill, "description"),
        args: { over },
        fixes: [reviewedFix("moveOverflow", () => moveDescriptionOverflow(skill))],
      }
    );
  },
});

// Published plugins carry `cowork.category` and the like, so those cannot be what upload refuses.
const isCoworkKey = (key: string): boolean => /^cowork(\.|$)/.test(key);

const skillKeyUnknown = headerRule({
  code: "skill-key-unknown",
  severity: "error",
  basis: ["toolkit", "field"],
  check: (skill) => {
    const unknown = Object.keys(skill.frontmatter.fields).filter((key) => !frontmatterKeys.includes(key));
    return (["error", "warning"] as const).map((severity) => {
      const keys = unknown.filter((key) => isCoworkKey(key) === (severity === "warning"));
      return (
        keys[0] !== undefined && {
          at: inHeader(skill, keys[0]),
          severity,
          variant: severity === "error" ? "refused" : "cowork",
          args: { name: keys.slice(0, 8).join(", "), count: keys.length },
          fixes: [safeFix("moveUnderMetadata", () => moveUnderMetadata(skill, keys))],
        }
      );
    });
  },
});

const skillFieldType = headerRule({
  code: "skill-field-type",
  severity: "warning",
  basis: ["spec"],
  check: (skill) => {
    const { metadata = null, compatibility } = skill.frontmatter.fields;
    const isTextMap =
      metadata === null || (isObject(metadata) && Object.values(metadata).every((value) => typeof value === "string"));
    const limit = limits.skillCompatibility;
    return [
      !isTextMap && {
        at: inHeader(skill, "metadata"),
        variant: "metadata",
        fixes: [safeFix("quoteValues", () => metadataAsText(skill))],
      },
      typeof compatibility === "string" &&
        compatibility.length > limit && {
          at: inHeader(skill, "compatibility"),
          variant: "compatibility",
          fixes: [
            safeFix("moveUnderMetadata", () => moveUnderMetadata(skill, ["compatibility"])),
            textFix("shorten", { initial: shortened(compatibility, limit), limit }, (value) => [
              { op: "set-field", file: skill.file, path: ["compatibility"], value },
            ]),
          ],
        },
    ];
  },
});

const skillBuiltinName = headerRule({
  code: "skill-builtin-name",
  severity: "warning",
  basis: ["doc"],
  check: (skill, plugin) => {
    if (!builtInSkillNames.has(skill.name ?? "")) return undefined;
    const name = freeSkillName(plugin, `${nameFromTitle(plugin.name) || "our"}-${skill.name}`);
    return { at: inHeader(skill, "name"), fixes: [{ ...useName(plugin, skill, name), safe: false }] };
  },
});

export const skillHeaderRules = [
  skillFrontmatterInvalid,
  skillNameMissing,
  skillDescriptionMissing,
  skillNameMismatch,
  skillNameFormat,
  skillDescriptionTooLong,
  skillKeyUnknown,
  skillFieldType,
  skillBuiltinName,
];
