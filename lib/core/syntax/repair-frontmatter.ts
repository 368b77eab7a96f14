import { proseOnly } from "./code-fences";
import { printYaml } from "./edit-frontmatter";
import { fencesOf, parseSkillDocument } from "./frontmatter";
import { lineEndOf, splice, withLineEnds } from "./positions";

/** A SKILL.md whose frontmatter can be read, where the broken one has only one reading. No word is dropped. */
export function repairFrontmatter(text: string, name: string): string | undefined {
  const repaired = [withCommentBelow, withOpeningFirst, withClosing, withFrontmatter, withQuotedValues].reduce(
    (current, repair) => (parseSkillDocument(current).fault ? repair(current, name) : current),
    text,
  );
  return parseSkillDocument(repaired).fault ? undefined : repaired;
}

/** A licence comment is often put at the very top, where it hides the header. */
function withCommentBelow(text: string): string {
  const comment = /^<!--(?:(?!-->).){0,5000}-->\s*(?=---)/s.exec(text)?.[0] ?? "";
  const rest = text.slice(comment.length);
  const start = comment ? fencesOf(rest)?.bodyStart : undefined;
  return start === undefined
    ? text
    : splice(rest, { start, end: start }, comment.trimEnd() + lineEndOf(text).repeat(2));
}

// Word turns three hyphens into a dash.
function withOpeningFirst(text: string): string {
  const opened = text.replace(/^\s*(-{3,}|[–—]+-*)[ \t]*(?=\r?\n[\w-]+:)/, "---");
  return opened === text || fencesOf(opened) ? opened : opened.replace(/(?<=\n)(-{4,}|[–—]+-*)(?=[ \t]*\r?\n)/, "---");
}

const fieldLines = /^(?:[a-z][\w.-]*:.*\r?\n(?:[ \t]+\S.*\r?\n)*)+/;

/** Fields at the top with one or both of their `---` lines missing. */
function withClosing(text: string): string {
  if (fencesOf(text)) return text;
  const rest = text.replace(/^---[ \t]*\r?\n/, "");
  const fields = fieldLines.exec(rest)?.[0];
  if (!fields || !/^name:/m.test(fields)) return text;
  const fence = `---${lineEndOf(text)}`;
  return fence + fields + fence + rest.slice(fields.length).replace(/^---[ \t]*\r?\n/, "");
}

/** Takes the description from a `description:` line of the body, or else from its first paragraph. */
function withFrontmatter(text: string, name: string): string {
  const fences = fencesOf(text);
  const isEmpty = fences && !text.slice(fences.yaml.start, fences.yaml.end).trim();
  if (text.startsWith("---") && !isEmpty) return text;
  const body = text.slice(fences?.bodyStart ?? 0);
  const prose = proseOnly(body.slice(0, 5_000));
  const line = /^(?:\*\*)?description(?:\*\*)?:(?:\*\*)?[ \t]*(\S.*)(?:\r?\n){0,2}/im.exec(prose);
  const opening = /^\p{L}.*(?:\r?\n\p{L}.*)*/mu.exec(prose)?.[0].replace(/\s+/g, " ");
  const description = line?.[1]?.trim() ?? (opening && opening.length <= 1_000 ? opening : "");
  const head = withLineEnds(`---\n${printYaml({ name, description })}---\n\n`, lineEndOf(text));
  return head + (line ? splice(body, { start: line.index, end: line.index + line[0].length }, "") : body);
}

/** Quotes each top-level value that is not valid YAML by itself, such as one that holds `: `. */
function withQuotedValues(text: string): string {
  const span = fencesOf(text)?.yaml;
  if (!span) return text;
  const pair = /^([\w.-]+):[ \t]*(\S.*(?:\r?\n[ \t]+\S.*)*)/gm;
  const yaml = text.slice(span.start, span.end).replace(pair, (whole, key: string, value: string) => {
    if (!parseSkillDocument(`---\n${whole}\n---\n`).fault) return whole;
    const words = value.split(/\r?\n/).map((part) => part.trim());
    return `${key}: ${JSON.stringify(words.join(" "))}`;
  });
  return splice(
    text,
    span,
    yaml.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)),
  );
}
