import MarkdownIt, { type Token } from "markdown-it";
import { lineStarts, type Span } from "./positions";

const parser = new MarkdownIt();
// Keep destinations as they were typed, so that they can be found again in the text.
parser.normalizeLink = (destination) => destination;
parser.validateLink = () => true;

export interface FileReference {
  /** The path that is meant, without a fragment or percent escapes. */
  readonly target: string;
  /** A link or picture, as opposed to a path in backticks. */
  readonly isLink: boolean;
  readonly span: Span;
}

const pathInCode = /^(\.\.?\/)*(references|scripts|assets|\.\.)\/[^*<>{}[\]$|…]*[^/]\.\w{1,8}$/;

/** The files that a text points at, outside code blocks. */
export function fileReferences(text: string): FileReference[] {
  const starts = lineStarts(text);
  const references: FileReference[] = [];
  let line = 0;
  for (const block of parser.parse(text, {})) {
    // Table cells carry no line of their own; their row does.
    line = block.map?.[0] ?? line;
    const start = starts[line] ?? 0;
    const source = block.children && text.slice(start, starts[block.map?.[1] ?? line + 1]);
    let cursor = 0;
    let linkDepth = 0;
    for (const token of block.children ?? []) {
      const written = linkDepth === 0 ? writtenPath(token) : undefined;
      if (token.type.startsWith("link_")) linkDepth += token.nesting;
      if (!written || !source) continue;
      const found = cursor < 0 ? -1 : source.indexOf(written, cursor);
      // One miss ends the search in this block, which keeps the scan linear.
      cursor = found < 0 ? -1 : found + written.length;
      const offset = start + Math.max(0, found);
      references.push({
        target: parser.utils.lib.mdurl.decode(written.replace(/[#?].*/s, ""), ""),
        isLink: token.type !== "code_inline",
        span: { start: offset, end: offset + (found < 0 ? 1 : written.length) },
      });
    }
  }
  return references;
}

function writtenPath(token: Token): string | undefined {
  if (token.type === "code_inline") return pathInCode.test(token.content) ? token.content : undefined;
  const destination = String(token.attrGet("href") ?? token.attrGet("src") ?? "");
  const isLocal = !/^([a-z][a-z\d+.-]*:|[#/]|www\.)|[{}<>$[\]…]/i.test(destination);
  // "[text](url)" in a template names no file.
  return isLocal && /\.\w{1,8}([#?]|$)/.test(destination) ? destination : undefined;
}

export interface Heading {
  readonly title: string;
  readonly level: number;
  readonly start: number;
  /** Where the text under the heading begins. */
  readonly contentStart: number;
}

/** The headings of a text, and the offsets at which its top-level blocks begin. */
export function outlineOf(text: string): { headings: Heading[]; blockStarts: number[] } {
  const starts = lineStarts(text);
  const offsetOf = (line: number): number => starts[line] ?? text.length;
  const tokens = parser.parse(text, {});
  const headings: Heading[] = [];
  const blockStarts: number[] = [];
  tokens.forEach(({ map, level, type, tag }, index) => {
    if (!map || level > 0) return;
    blockStarts.push(offsetOf(map[0]));
    if (type !== "heading_open") return;
    const title = tokens[index + 1]?.content ?? "";
    headings.push({ title, level: Number(tag[1]), start: offsetOf(map[0]), contentStart: offsetOf(map[1]) });
  });
  return { headings, blockStarts };
}
