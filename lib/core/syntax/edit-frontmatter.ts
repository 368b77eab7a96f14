import { isMap, stringify, type ToStringOptions, type YAMLMap } from "yaml";
import { fencesOf, pairAt, pairRange, pairsOf, parseSkillDocument } from "./frontmatter";
import { type Json, type JsonObject, sameJson, valueAt, withValueAt } from "./json";
import { lineEndOf, type Span, splice, withLineEnds } from "./positions";

// The second style is uglier, but holds any text.
const styles: ToStringOptions[] = [
  {},
  { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN", doubleQuotedAsJSON: true },
];

/** Quotes whatever a YAML 1.1 or a 1.2 reader would take for something other than text. */
export function printYaml(fields: JsonObject, style?: ToStringOptions): string {
  return stringify(fields, { compat: "yaml-1.1", lineWidth: 0, aliasDuplicateObjects: false, ...style });
}

/**
 * Sets or removes one field by splicing in its pair alone, since the library would refold the whole
 * document. Undefined if the frontmatter is broken, or the result would not read back as intended.
 */
export function setFrontmatterField(
  text: string,
  path: readonly string[],
  value: Json | undefined,
): string | undefined {
  const { frontmatter } = parseSkillDocument(text);
  if (!frontmatter) return undefined;
  if (sameJson(valueAt(frontmatter.fields, path), value)) return text;
  const intended = withValueAt(frontmatter.fields, path, value) as JsonObject;
  const yaml = text.slice(frontmatter.span.start, frontmatter.span.end);

  // Inline `{…}` mappings have no lines to splice, so their parent is written again instead.
  for (let depth = path.length; depth >= 0; depth--) {
    for (const style of styles) {
      const changed = rewritePair(yaml, frontmatter.map, path.slice(0, depth), intended, style);
      if (changed === undefined) continue;
      const result = splice(text, frontmatter.span, changed(lineEndOf(text)));
      if (sameJson(parseSkillDocument(result).frontmatter?.fields, intended)) return result;
    }
  }
  return undefined;
}

function rewritePair(
  yaml: string,
  root: YAMLMap,
  path: readonly string[],
  intended: JsonObject,
  style: ToStringOptions,
): ((lineEnd: string) => string) | undefined {
  const key = path.at(-1);
  if (key === undefined) return (lineEnd) => withLineEnds(printYaml(intended, style), lineEnd);

  const parent = path.length === 1 ? root : pairAt(root, path.slice(0, -1))?.value;
  if (!isMap(parent) || parent.flow) return undefined;
  const pair = pairsOf(parent).get(key);
  const neighbour = pair ?? parent.items.at(-1);
  if (!neighbour) return undefined;

  const range = pairRange(neighbour);
  const lines = wholeLines(yaml, range);
  const indent = " ".repeat(range.start - lines.start);
  const value = valueAt(intended, path);
  const printed = value === undefined ? "" : printYaml({ [key]: value }, style);
  const indented = printed.replace(/(?<=^|\n)(?=[^\n])/g, indent);
  const comment = pair && /^[ \t]+#.*/.exec(yaml.slice(range.end, lines.end))?.[0];
  const replacement = comment ? indented.replace("\n", () => `${comment}\n`) : indented;
  const target = pair ? lines : { start: lines.end, end: lines.end };
  return (lineEnd) => splice(yaml, target, withLineEnds(replacement, lineEnd));
}

function wholeLines(yaml: string, { start, end }: Span): Span {
  return {
    start: start === 0 ? 0 : yaml.lastIndexOf("\n", start - 1) + 1,
    end: yaml.indexOf("\n", Math.max(start, end - 1)) + 1,
  };
}

/** Replaces the instructions, in the file's own line ends. */
export function withBody(text: string, body: string): string {
  const lineEnd = lineEndOf(text);
  let head = text.slice(0, fencesOf(text)?.bodyStart ?? 0);
  if (head && !head.endsWith("\n")) head += lineEnd + lineEnd;
  // Without its own blank line, the head would swallow one that the user types first.
  else if (head && /^\r?\n/.test(body) && !/\n\r?\n$/.test(head)) head += lineEnd;
  return head + withLineEnds(body, lineEnd);
}
