import { applyEdits, createScanner, type Edit, type Node, type ParseError, parseTree } from "jsonc-parser";
import { type JsonFaultCause, parseJson } from "./json";

type Repair = (text: string) => string;

const repairs: Partial<Record<JsonFaultCause, Repair>> = {
  comment: withoutComments,
  "trailing-comma": withoutTrailingCommas,
  "typographic-quotes": withStraightQuotes,
  "duplicate-key": withoutRepeatedPairs,
};

/** Strict JSON for a broken text, where it has only one reading. */
export function repairJson(text: string): string | undefined {
  const tried = new Set<JsonFaultCause>();
  let current = text;
  for (let { fault } = parseJson(current); fault; { fault } = parseJson(current)) {
    const repair = repairs[fault.cause];
    if (!repair || tried.has(fault.cause)) return undefined;
    tried.add(fault.cause);
    current = repair(current);
  }
  return current;
}

function tokensOf(text: string): string[] {
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens;
}

const isComment = (token: string): boolean => /^\/[/*]/.test(token);

function withoutComments(text: string): string {
  const kept: string[] = [];
  let aloneOnLine = false;
  for (const token of tokensOf(withStraightQuotes(text))) {
    if (isComment(token)) {
      if (/^[ \t]+$/.test(kept.at(-1) ?? "")) kept.pop();
      aloneOnLine = /^$|\n$/.test(kept.at(-1) ?? "");
      continue;
    }
    if (!(aloneOnLine && token.endsWith("\n"))) kept.push(token);
    aloneOnLine = false;
  }
  return kept.join("");
}

function withoutTrailingCommas(text: string): string {
  const tokens = tokensOf(withStraightQuotes(text));
  let previous = -1;
  tokens.forEach((token, index) => {
    if (!token.trim() || isComment(token)) return;
    if ((token === "}" || token === "]") && tokens[previous] === ",") tokens[previous] = "";
    previous = index;
  });
  return tokens.join("");
}

// A whole text in straight quotes is matched first, so curly quotes inside one are left alone.
const anyQuoted =
  /"(?:[^"\\\n]|\\.)*"(?=\s*(?:[,:}\]/]|$))|["“”„]((?:[^"\\\n]|\\.){0,5000}?)["“”](?=[ \t]*(?:[:}\]\r\n]|,\s*["“”„}\]{/]|$))/g;

function withStraightQuotes(text: string): string {
  if (!/[“”„]/.test(text)) return text;
  return text.replace(anyQuoted, (whole, inner?: string) => (inner === undefined ? whole : `"${inner}"`));
}

/** A key given twice has one reading only when both values are the same. */
function withoutRepeatedPairs(source: string): string {
  const text = withoutTrailingCommas(withoutComments(source));
  const errors: ParseError[] = [];
  const edits: Edit[] = [];
  const walk = (node: Node): void => {
    const seen = new Set<string>();
    let previousEnd = node.offset;
    for (const child of node.children ?? []) {
      const end = child.offset + child.length;
      const pair = node.type === "object" ? text.slice(child.offset, end) : undefined;
      if (pair !== undefined && seen.has(pair)) {
        edits.push({ offset: previousEnd, length: end - previousEnd, content: "" });
      } else walk(child);
      if (pair !== undefined) seen.add(pair);
      previousEnd = end;
    }
  };
  try {
    const root = parseTree(text, errors);
    if (root && errors.length === 0) walk(root);
  } catch {
    // Nesting beyond the stack: the text stays broken.
    return source;
  }
  return applyEdits(text, edits);
}
