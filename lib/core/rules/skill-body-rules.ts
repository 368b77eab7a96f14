import { bringInFiles, strayPointers } from "../edits/bring-in-files";
import { type Edit, writeText } from "../edits/edit";
import { moveSections, sectionsToMove } from "../edits/split-skill";
import { isInside } from "../files/paths";
import { memoize } from "../files/memoize";
import { brokenReferences } from "../plugin/references";
import type { Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import type { SkillDocument } from "../syntax/frontmatter";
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

const skillLinkBroken = skillRule({
  code: "skill-link-broken",
  severity: "warning",
  basis: ["ours"],
  check: (skill, { files }) => {
    const broken = brokenReferences(skill);
    const pointers = new Map(
      (broken.length > 0 ? strayPointers(skill, files) : []).map((pointer) => [pointer.written, pointer]),
    );
    const room = limits.companionTotalBytes - skill.companions.reduce((sum, { content }) => sum + content.size, 0);
    return broken.map(({ target, span, isOutside }) => {
      const pointer = pointers.get(target);
      const seen = {
        at: { file: skill.file, span },
        variant: isOutside ? "outside" : "missing",
        args: { name: target },
      };
      if (!pointer) return seen;
      const plan = (): Edit[] => bringInFiles(skill, files, [pointer]);
      if (isInside(pointer.source, skill.folder)) {
        return { ...seen, fixes: [safeFix("pointAt", plan, { name: pointer.source.slice(skill.folder.length + 1) })] };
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
        const copied = kind === "pluginRoot" ? bringInFiles(skill, files, strayPointers(skill, files)) : [];
        const last = copied.at(-1);
        const current = (last?.op === "write" && last.content.text) || text;
        return [...copied, writeText(file, current.slice(0, bodyStart) + reworded(current.slice(bodyStart), kind))];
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
