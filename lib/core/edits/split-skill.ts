import { clashKey, freePath, joinPath } from "../files/paths";
import { bodyOf, type Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { nameFromTitle } from "../spec/skill-names";
import { blocksOf } from "../syntax/markdown";
import { lineEndOf, type Span, splice, withLineEnds } from "../syntax/positions";
import { splitToFit } from "../syntax/shorten";
import { type Edit, writeText } from "./edit";
import { setSkillBody, setSkillDescription } from "./skill-edits";

// Room for the pointers that stay behind, and for the user's next edit.
const headroom = 600;

export interface Section extends Span {
  readonly title: string;
  /** Where the part that moves begins: the heading stays, above the pointer. */
  readonly contentStart: number;
}

/** The sections to move out so that a skill fits: background first, the procedure last. Undefined if none would do. */
export function sectionsToMove(skill: Skill): Section[] | undefined {
  const body = bodyOf(skill);
  const excess = (skill.document?.text.length ?? 0) - limits.skillCharacters + headroom;
  const blocks = blocksOf(body);
  const blockStarts = blocks.map(({ start }) => start);
  const headings = blocks.flatMap((block, index) => {
    if (block.type !== "heading") return [];
    const line = body.slice(block.start, blockStarts[index + 1]).trimEnd();
    return [{ ...block, contentStart: block.start + line.length + lineEndOf(body).length }];
  });
  const level = [1, 2, 3].find((depth) => headings.filter((heading) => heading.level === depth).length > 1);
  const tops = headings.filter((heading) => level !== undefined && heading.level <= level);
  const sections = tops
    .map((heading, index) => ({ ...heading, end: tops[index + 1]?.start ?? body.length }))
    .filter((section) => section.level === level && saving(section) > 0)
    .sort((a, b) => importanceOf(a) - importanceOf(b) || saving(b) - saving(a));

  const room = Math.min(5, Math.max(1, limits.companions - skill.companions.length));
  for (const order of [sections, sections.toSorted((a, b) => saving(b) - saving(a))]) {
    const needed = enoughOf(order.slice(0, room), excess);
    if (needed) return needed.sort((a, b) => a.start - b.start);
  }
  // No few sections are enough, so everything from one place onwards moves.
  const latest = body.length - excess;
  if (latest < 0) return undefined;
  const boundaries = [headings.map(({ start }) => start), blockStarts];
  const start =
    boundaries
      .map((starts) => starts.findLast((at) => at <= latest && at > latest / 2))
      .find((at) => at !== undefined) ??
    (body.lastIndexOf("\n", latest) + 1 || splitToFit(body, latest)[0].length);
  return [{ title: "", start, contentStart: start, end: body.length }];
}

/** The first of the candidates that together save `excess`, if all of them do. */
function enoughOf(candidates: readonly Section[], excess: number): Section[] | undefined {
  const chosen: Section[] = [];
  let saved = 0;
  for (const section of candidates) {
    if (saved >= excess) break;
    chosen.push(section);
    saved += saving(section);
  }
  if (saved < excess) return undefined;
  // A late, large choice can make the small ones before it needless.
  const needed: Section[] = [];
  for (const section of chosen.toReversed()) {
    if (saved - saving(section) < excess) needed.push(section);
    else saved -= saving(section);
  }
  return needed;
}

const saving = ({ contentStart, end }: Section): number => end - contentStart - 200;

function importanceOf({ title }: Section): number {
  if (/example|reference|appendix|background|glossary|template|library|faq|troubleshoot/i.test(title)) return 0;
  return /workflow|steps|procedure|instructions|rules/i.test(title) ? 2 : 1;
}

/** Moves each section to a reference file and leaves a pointer under its heading. No word is lost. */
export function moveSections(skill: Skill, sections: readonly Section[]): Edit[] {
  const taken = new Set(skill.companions.map(({ name }) => clashKey(name)));
  const edits: Edit[] = [];
  let body = bodyOf(skill);
  for (const { title, start, contentStart, end } of sections.toReversed()) {
    const stem = nameFromTitle(title) || (title ? "details" : "instructions-continued");
    const name = freePath(`references/${stem}.md`, (path) => taken.has(clashKey(path)));
    taken.add(clashKey(name));
    edits.push(writeText(joinPath(skill.folder, name), body.slice(start, end)));
    const pointer = title
      ? `Read \`${name}\` for this section, and follow it.`
      : `These instructions continue in \`${name}\`. Read it before you start, and follow it.`;
    const gap = end < body.length ? "\n\n" : "\n";
    body = splice(body, { start: contentStart, end }, withLineEnds(`\n${pointer}${gap}`, lineEndOf(body)));
  }
  return [...edits, ...setSkillBody(skill, body)];
}

/** Ends the description at a sentence, and puts the rest at the top of the instructions. */
export function moveDescriptionOverflow(skill: Skill): Edit[] {
  const [kept, rest] = splitToFit(skill.description?.trim() ?? "", limits.skillDescription);
  const body = bodyOf(skill);
  const afterTitle = /^# .*\r?\n\s*/.exec(body)?.[0].length ?? 0;
  const moved = splice(body, { start: afterTitle, end: afterTitle }, `${rest}\n\n`);
  return [...setSkillBody(skill, moved), ...setSkillDescription(skill, kept)];
}
