import { isCompanionMentioned } from "../edits/companion-edits";
import { totalSize } from "../files/content";
import { memoize } from "../files/memoize";
import { splitDescription } from "../guide/phrases";
import { contextCostOf, contextTargets, estimateTokens } from "../plugin/context-cost";
import { bodyOf, type Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { isResultHeading } from "../spec/skill-words";
import type { SkillDocument } from "../syntax/frontmatter";
import { textAt } from "../syntax/json";
import { blocksOf } from "../syntax/markdown";
import type { Observation, Place } from "./finding";
import { inManifest, manifestRule, ruleFor } from "./rule";

interface Prose {
  readonly isEnglish: boolean;
  readonly words: number;
  readonly steps: readonly string[];
  readonly hasSteps: boolean;
  readonly hasResult: boolean;
}

/** Unsure counts as not English, so that advice about English wording stays silent. */
function isEnglish(text: string): boolean {
  const words =
    text
      .slice(0, 4_000)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const common = words.filter((word) => /^(the|and|of|to|with|when|that|this|from|each|your|are|it)$/.test(word));
  return common.length >= words.length * 0.08 && common.length > 1;
}

const proseOf = memoize(({ text, bodyStart }: SkillDocument): Prose => {
  const body = text.slice(bodyStart, bodyStart + 2 * limits.skillCharacters);
  const blocks = blocksOf(body);
  const titles = blocks.flatMap((block) => (block.type === "heading" ? [block.title] : []));
  const steps = blocks
    .flatMap((block) => (block.type === "numbered" ? block.itemStarts : []))
    .map((start) => /^ *\d+[.)] *(.*)/.exec(body.slice(start, start + 200))?.[1] ?? "");
  return {
    isEnglish: isEnglish(text),
    words: body.match(/\S+/g)?.length ?? 0,
    steps,
    hasSteps: steps.length > 0 || titles.some((title) => /\d/.test(title)),
    hasResult: titles.some(isResultHeading) || blocks.some(({ type }) => type === "table") || body.includes("```"),
  };
});

type Written = Skill & Prose & { readonly description: string; readonly inDescription: Place; readonly inBody: Place };

const advice = ruleFor<Written>(
  ({ skills }) =>
    skills.slice(0, 2 * limits.skills).flatMap((skill) => {
      const { document, file, description = "" } = skill;
      if (!document?.frontmatter) return [];
      const places = { inDescription: { file, path: ["description"] }, inBody: { file } };
      return [
        {
          ...skill,
          ...proseOf(document),
          ...places,
          description: description.trim().slice(0, limits.skillDescription),
        },
      ];
    }),
  { argsOf: ({ title }) => ({ skill: title }) },
);

const fromDocs = { severity: "advice", basis: ["doc"] } as const;

/** The first match in the instructions, with its place. */
function inInstructions(skill: Skill, pattern: RegExp): Observation | undefined {
  const match = pattern.exec(bodyOf(skill));
  const start = (skill.document?.bodyStart ?? 0) + (match?.index ?? 0);
  return match
    ? { at: { file: skill.file, span: { start, end: start + match[0].length } }, args: { name: match[0].trim() } }
    : undefined;
}

export const skillAdvice = [
  advice({
    code: "advice-description-thin",
    ...fromDocs,
    check: ({ description, inDescription }) =>
      description !== "" && estimateTokens(splitDescription(description).what) < 7 && { at: inDescription },
  }),
  advice({
    code: "advice-no-phrases",
    ...fromDocs,
    check: ({ description, inDescription }) =>
      description !== "" && !/["“„«»「『]|(^|\s)['‘]\S/.test(description) && { at: inDescription },
  }),
  advice({
    code: "advice-description-long",
    ...fromDocs,
    check: (skill) => {
      const count = contextCostOf([skill]).always;
      return count > 1.5 * contextTargets.alwaysTokens && { at: skill.inDescription, args: { count } };
    },
  }),
  advice({
    code: "advice-many-jobs",
    ...fromDocs,
    check: ({ description, isEnglish, inDescription }) => {
      const found =
        isEnglish &&
        /\b(and also|it also|can also|everything|all kinds of|general[- ]purpose)\b/i.exec(
          splitDescription(description).what,
        );
      return found ? { at: inDescription, args: { name: found[0] } } : undefined;
    },
  }),
  advice({
    code: "advice-repeats-built-in",
    ...fromDocs,
    check: ({ description, inDescription }) => {
      const generic =
        /^(?:creates?|writes?|sends?|drafts?|edits?|makes?|generates?|schedules?|summari[sz]es?) (?:an? |the |my )?(word documents?|excel \w+|spreadsheets?|(?:powerpoint )?presentations?|pdfs?|e-?mails?|meetings?)(?:[.,]|$)/i;
      const name = generic.exec(description)?.[1];
      return name ? { at: inDescription, args: { name } } : undefined;
    },
  }),
  advice({
    code: "advice-no-steps",
    ...fromDocs,
    check: ({ hasSteps, words, inBody }) =>
      !hasSteps && { at: inBody, blank: words === 0, variant: words === 0 ? "empty" : "default" },
  }),
  advice({
    code: "advice-step-vague",
    ...fromDocs,
    check: ({ steps, isEnglish, inBody }) => {
      const vague =
        /^\W*(handle|deal with|take care of|think about|consider|process|look into|be \w+|do (it|the \w+))\b(\W+\w+){0,3}\W*$/i;
      const name = isEnglish ? steps.find((step) => vague.test(step)) : undefined;
      return name !== undefined && { at: inBody, args: { name } };
    },
  }),
  advice({
    code: "advice-no-result",
    ...fromDocs,
    // Only in a language whose headings we know can the lack of one be told.
    check: ({ hasResult, isEnglish, words, inBody, document }) =>
      !hasResult &&
      words > 0 &&
      (isEnglish || /^## (Steps|Pasos|Trin|手順)\s*$/m.test(document?.text ?? "")) && { at: inBody },
  }),
  advice({
    code: "advice-file-unmentioned",
    ...fromDocs,
    check: (skill) => {
      const unmentioned = skill.companions
        .slice(0, limits.companions)
        .filter((companion) => !/^licen[cs]e/i.test(companion.name) && !isCompanionMentioned(skill, companion));
      return (
        unmentioned[0] && {
          at: { file: unmentioned[0].path },
          args: { name: unmentioned[0].name, count: unmentioned.length - 1 },
        }
      );
    },
  }),
  advice({
    code: "advice-instructions-long",
    ...fromDocs,
    check: (skill) => {
      const count = contextCostOf([skill]).whenUsed;
      return (
        (count > contextTargets.bodyTokens || skill.words > contextTargets.bodyWords) && {
          at: skill.inBody,
          args: { count },
        }
      );
    },
  }),
  advice({
    code: "advice-files-heavy",
    ...fromDocs,
    check: ({ companions, inBody }) => {
      const bytes = totalSize(companions.map(({ content }) => content));
      return (
        bytes > 0.8 * limits.companionTotalBytes &&
        bytes <= limits.companionTotalBytes && { at: inBody, args: { bytes } }
      );
    },
  }),
  advice({
    code: "advice-system-command",
    ...fromDocs,
    check: (skill) =>
      inInstructions(
        skill,
        /\b(sudo \w+|(apt|apt-get|brew|winget|choco|pip3?|npm) install|rm -rf|chmod \S+|cmd\.exe|powershell(\.exe)? -\w+)|\/usr\/(local\/)?bin\/(?!env)\w+/,
      ),
  }),
  advice({
    code: "advice-base64",
    ...fromDocs,
    check: (skill) =>
      inInstructions(
        skill,
        /(?<!(?:not|never|n['’]t) )\b(base64[- ]encode\b|(encode|convert)\b[^.\n]{0,40}\b(as|in|to|into|with) base64)/i,
      ),
  }),
];

const shops =
  /\b(aws\.amazon\.com\/marketplace|appexchange\.salesforce\.com|apps\.apple\.com|play\.google\.com|workspace\.google\.com\/marketplace|gumroad\.com)|\b(buy|purchase|subscribe)\b[^.\n]{0,60}\b(marketplace|app store|https?:\/\/|www\.)/i;

export const listingAdvice = [
  manifestRule({
    code: "advice-outside-shop",
    ...fromDocs,
    check: (manifest) =>
      ["short", "full"].map((key) => {
        const name = shops.exec(textAt(manifest, ["description", key])?.slice(0, limits.fullDescription) ?? "")?.[0];
        return name !== undefined && { at: inManifest("description", key), args: { name } };
      }),
  }),
];
