import { isMap, isNode, isScalar, type Pair, parseDocument, visit, type YAMLMap } from "yaml";
import { memoize } from "../files/memoize";
import { capacity } from "../spec/limits";
import type { JsonObject } from "./json";
import type { Span } from "./positions";

export type FrontmatterFaultCause =
  | "absent"
  | "not-first"
  | "unclosed"
  | "unquoted-colon"
  | "duplicate-key"
  | "not-a-mapping"
  | "malformed"
  | "too-deep"
  | "too-many-aliases"
  | "header-too-long";

export interface FrontmatterFault {
  readonly cause: FrontmatterFaultCause;
  readonly span: Span;
}

export interface Frontmatter {
  /** The YAML between the `---` lines. */
  readonly span: Span;
  /** Its ranges count from `span.start`. */
  readonly map: YAMLMap;
  readonly fields: JsonObject;
}

/** A SKILL.md, split. Exactly one of `frontmatter` and `fault` is present. */
export interface SkillDocument {
  readonly text: string;
  readonly frontmatter?: Frontmatter;
  readonly fault?: FrontmatterFault;
  /** Where the instructions begin, after the closing line and one blank line. */
  readonly bodyStart: number;
}

/** The YAML of a text that opens and closes with `---` lines, and where its body starts. */
export function fencesOf(text: string): { yaml: Span; bodyStart: number } | undefined {
  const opening = /^---[ \t]*\r?\n/.exec(text);
  if (!opening) return undefined;
  const closing = /(?<=\n)---[ \t]*(\r?\n(\r?\n)?|$)/g;
  closing.lastIndex = opening[0].length;
  const match = closing.exec(text);
  if (!match) return undefined;
  return { yaml: { start: opening[0].length, end: match.index }, bodyStart: closing.lastIndex };
}

export function parseSkillDocument(text: string): SkillDocument {
  const fences = fencesOf(text);
  if (!fences) {
    const cause = text.startsWith("---") ? "unclosed" : /^\s+---/.test(text) ? "not-first" : "absent";
    return { text, bodyStart: 0, fault: { cause, span: { start: 0, end: Math.min(3, text.length) } } };
  }
  const { yaml: span, bodyStart } = fences;
  const parsed = parseMapping(text.slice(span.start, span.end));
  if ("map" in parsed) return { text, bodyStart, frontmatter: { span, ...parsed } };
  const start = Math.min(span.start + parsed.offset, span.end - 1);
  const end = Math.max(start + 1, start + text.slice(start, span.end).search(/\r?\n/));
  return { text, bodyStart, fault: { cause: parsed.cause, span: { start, end } } };
}

type Mapping = Omit<Frontmatter, "span"> | { cause: FrontmatterFaultCause; offset: number };

function parseMapping(source: string): Mapping {
  if (source.length > capacity.frontmatterCharacters) return { cause: "header-too-long", offset: 0 };
  // The library's own search for repeated keys is quadratic.
  const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error) {
    const exhausted = document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION");
    const colon = error.code === "BLOCK_AS_IMPLICIT_KEY";
    const cause = exhausted ? "too-deep" : colon ? "unquoted-colon" : "malformed";
    return { cause, offset: error.pos[0] };
  }
  const map = document.contents;
  if (!isMap(map)) return { cause: "not-a-mapping", offset: 0 };

  let fault: Mapping | undefined;
  let aliases = 0;
  visit(map, {
    Alias: () => {
      if (++aliases > capacity.yamlAliases) fault = { cause: "too-many-aliases", offset: 0 };
    },
    Collection: (_key, node, ancestors) => {
      const offset = node.range?.[0] ?? 0;
      if (ancestors.filter(isNode).length >= capacity.nesting) fault = { cause: "too-deep", offset };
      else if (isMap(node) && pairsOf(node).size < node.items.length) {
        const repeated = node.items.find((pair) => pairsOf(node).get(keyOf(pair)) !== pair);
        fault = { cause: "duplicate-key", offset: repeated ? pairRange(repeated).start : offset };
      }
      return fault ? visit.BREAK : undefined;
    },
  });
  if (fault) return fault;
  try {
    const fields: unknown = document.toJS({ maxAliasCount: capacity.yamlAliases });
    // Through JSON, which also refuses an alias that contains itself.
    return { map, fields: JSON.parse(JSON.stringify(fields)) as JsonObject };
  } catch (thrown) {
    const excessive = thrown instanceof Error && thrown.message.startsWith("Excessive alias");
    return { cause: excessive ? "too-many-aliases" : "malformed", offset: 0 };
  }
}

function keyOf({ key }: Pair): string {
  return isScalar<string | number | boolean | null>(key) ? String(key.value ?? "") : String(key);
}

export const pairsOf = memoize((map: YAMLMap) => new Map(map.items.map((pair): [string, Pair] => [keyOf(pair), pair])));

export function pairAt(map: YAMLMap, path: readonly string[]): Pair | undefined {
  let pair: Pair | undefined;
  let node: unknown = map;
  for (const key of path) {
    pair = isMap(node) ? pairsOf(node).get(key) : undefined;
    node = pair?.value;
  }
  return pair;
}

/** From the start of a pair's key to the end of its value, within the YAML. */
export function pairRange({ key, value }: Pair): Span {
  const keyRange = isNode(key) ? key.range : undefined;
  const valueRange = isNode(value) ? value.range : undefined;
  const start = keyRange?.[0] ?? valueRange?.[0] ?? 0;
  return { start, end: valueRange?.[1] ?? keyRange?.[1] ?? start };
}

/** Where a key stands in the whole file; the opening line if it is not there. */
export function spanOfField({ frontmatter }: SkillDocument, path: readonly string[]): Span {
  const pair = frontmatter && pairAt(frontmatter.map, path);
  if (!pair) return { start: 0, end: 3 };
  const { start, end } = pairRange(pair);
  return { start: frontmatter.span.start + start, end: frontmatter.span.start + end };
}

/** A field as it was typed: `name: 007` is "007", not 7. Undefined for a list or a mapping. */
export function fieldText(frontmatter: Frontmatter | undefined, path: readonly string[]): string | undefined {
  if (!frontmatter) return undefined;
  const node = pairAt(frontmatter.map, path)?.value;
  if (isScalar(node) && node.value !== null) {
    return typeof node.value === "string" ? node.value : node.source;
  }
  const aliased = path.length === 1 ? frontmatter.fields[path[0] ?? ""] : undefined;
  return typeof aliased === "string" ? aliased : undefined;
}
