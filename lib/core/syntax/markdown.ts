import MarkdownIt, { type Env, type Token } from "markdown-it";
import { lineStarts, type Span, withLineEnds } from "./positions";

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

const mayPoint = /\][(:]|`[^`\n]{0,20}(references|scripts|assets|\.\.)\//;

/** Inline markup takes most of a parse, so it is left for the few blocks in which it matters. */
function blockTokensOf(text: string): { tokens: Token[]; starts: number[]; env: Env } {
  const [tokens, env]: [Token[], Env] = [[], {}];
  parser.block.parse(text.includes("\r") ? withLineEnds(text, "\n") : text, parser, env, tokens);
  return { tokens, env, starts: lineStarts(text) };
}

/** The files that a text points at, outside code blocks. */
export function fileReferences(text: string): FileReference[] {
  if (!mayPoint.test(text)) return [];
  const { tokens, starts, env } = blockTokensOf(text);
  const references: FileReference[] = [];
  let line = 0;
  for (const block of tokens) {
    // Table cells carry no line of their own; their row does.
    line = block.map?.[0] ?? line;
    const start = starts[line] ?? 0;
    if (block.type !== "inline" || !(env.references ? /[[`]/ : mayPoint).test(block.content)) continue;
    const inline: Token[] = [];
    parser.inline.parse(block.content, parser, env, inline);
    const source = text.slice(start, starts[block.map?.[1] ?? line + 1]);
    let cursor = 0;
    let linkDepth = 0;
    for (const token of inline) {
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

export type Block = { readonly start: number } & (
  | { readonly type: "heading"; readonly level: number; readonly title: string }
  | { readonly type: "numbered"; readonly itemStarts: number[] }
  | { readonly type: "table" | "other" }
);

/** The top-level blocks of a text. Each runs until the next begins, so that together they hold all of it. */
export function blocksOf(text: string): Block[] {
  const { tokens, starts } = blockTokensOf(text);
  const blocks: Block[] = [];
  let covered = 0;
  const coverUpTo = (line: number): void => {
    // Link definitions leave no token.
    if (text.slice(starts[covered] ?? text.length, starts[line]).trim())
      blocks.push({ type: "other", start: starts[covered] ?? 0 });
  };
  for (const [index, { map, level, type, tag }] of tokens.entries()) {
    const [start, last] = [starts[map?.[0] ?? 0] ?? 0, blocks.at(-1)];
    if (level === 1 && type === "list_item_open" && last?.type === "numbered") last.itemStarts.push(start);
    if (!map || level > 0) continue;
    coverUpTo(map[0]);
    covered = map[1];
    if (type === "heading_open")
      blocks.push({ type: "heading", start, level: Number(tag[1]), title: tokens[index + 1]?.content ?? "" });
    else if (type === "ordered_list_open") blocks.push({ type: "numbered", start, itemStarts: [] });
    else blocks.push({ type: type === "table_open" ? "table" : "other", start });
  }
  coverUpTo(starts.length);
  return blocks;
}
