import { bringInFiles, ownSurroundings, type Reader, strayPointers } from "../edits/bring-in-files";
import { type Edit, writeText } from "../edits/edit";
import { moveSections, sectionsToMove } from "../edits/split-skill";
import { totalSize } from "../files/content";
import { clashKey, isInside } from "../files/paths";
import { memoize } from "../files/memoize";
import { brokenReferences } from "../plugin/references";
import type { Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import { fencesOf, type SkillDocument } from "../syntax/frontmatter";
import { otherHostWordings, reworded } from "../syntax/other-hosts";
import { withLineEnds } from "../syntax/positions";
import { type Fix, reviewedFix, safeFix } from "./fix";
import { skillRule } from "./rule";

// Upload counts the whole file, so Windows line ends alone can tip a skill over.
const skillTooLong = skillRule({
  code: "skill-too-long",
  severity: "error",
  basis: ["field"],
  reportedAs: ["exceeds the maximum of 20000"],
  check: (skill) => {
    const text = skill.document?.text ?? "";
    const over = text.length - limits.skillCharacters;
    if (over <= 0) return undefined;
    const span = { start: limits.skillCharacters, end: limits.skillCharacters + 1 };
    return { at: { file: skill.file, span }, args: { over }, fixes: waysToFit(skill, text) };
  },
});

function waysToFit(skill: Skill, text: string): Fix[] {
  const withLineFeeds = withLineEnds(text, "\n");
  if (withLineFeeds.length <= limits.skillCharacters)
    return [safeFix("useLineFeeds", () => [writeText(skill.file, withLineFeeds)])];
  return [reviewedFix("moveSections", () => moveSections(skill, sectionsToMove(skill) ?? []))];
}

const instructionsOf = ({ document, folder }: Skill): Reader => ({
  name: skillFileName,
  text: document?.text ?? "",
  home: folder,
});

const skillLinkBroken = skillRule({
  code: "skill-link-broken",
  severity: "warning",
  basis: ["ours"],
  check: (skill, { files }) => {
    const broken = brokenReferences(skill);
    if (broken.length === 0) return undefined;
    const reader = { ...instructionsOf(skill), references: broken };
    const pointers = new Map(
      strayPointers(ownSurroundings(skill, files), reader).map((pointer) => [pointer.written, pointer]),
    );
    const room = limits.companionTotalBytes - totalSize(skill.companions.map(({ content }) => content));
    return broken.map(({ target, span, isOutside }) => {
      const pointer = pointers.get(target);
      const seen = {
        at: { file: skill.file, span },
        variant: isOutside ? "outside" : "missing",
        args: { name: target },
      };
      if (!pointer) return seen;
      const plan = (): Edit[] => bringInFiles(skill, ownSurroundings(skill, files), reader, [pointer]).edits;
      if (isInside(pointer.source, skill.folder)) {
        // A file of the same name in another folder is only a guess at what was meant.
        const name = pointer.source.slice(skill.folder.length + 1);
        const isSure = clashKey(`/${target}`).endsWith(clashKey(`/${name}`)) || !target.includes("/");
        return { ...seen, fixes: [(isSure ? safeFix : reviewedFix)("pointAt", plan, { name })] };
      }
      const fits = skill.companions.length < limits.companions && (files.get(pointer.source)?.size ?? 0) <= room;
      return { ...seen, fixes: fits ? [safeFix("copyIn", plan)] : [] };
    });
  },
});

const wordingsIn = memoize(({ text, bodyStart }: SkillDocument) => otherHostWordings(text.slice(bodyStart)));

const skillOtherHost = skillRule({
  code: "skill-other-host",
  severity: "warning",
  basis: ["doc"],
  check: (skill, { files }) => {
    const { document, file } = skill;
    if (!document) return undefined;
    const { text, bodyStart } = document;
    return wordingsIn(document).map(({ kind, found, span }) => {
      const reword = (): Edit[] => {
        const [around, reader] = [ownSurroundings(skill, files), instructionsOf(skill)];
        const copied =
          kind === "pluginRoot"
            ? bringInFiles(skill, around, reader, strayPointers(around, reader))
            : { edits: [], text };
        const start = fencesOf(copied.text)?.bodyStart ?? 0;
        return [
          ...copied.edits,
          writeText(file, copied.text.slice(0, start) + reworded(copied.text.slice(start), kind)),
        ];
      };
      return {
        at: { file, span: { start: bodyStart + span.start, end: bodyStart + span.end } },
        variant: kind,
        args: { name: found },
        fixes: [reviewedFix("reword", reword)],
      };
    });
  },
});

export const skillBodyRules = [skillTooLong, skillLinkBroken, skillOtherHost];
