import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { memoize } from "../files/memoize";
import { capacity } from "../spec/limits";
import type { Span } from "./positions";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
export type KeyPath = readonly (string | number)[];

export type JsonFaultCause =
  "comment" | "trailing-comma" | "typographic-quotes" | "duplicate-key" | "too-deep" | "malformed";

export interface JsonFault {
  readonly cause: JsonFaultCause;
  readonly span: Span;
}

export type ParsedJson =
  { readonly value: Json; readonly fault?: undefined } | { readonly value?: undefined; readonly fault: JsonFault };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: Json | undefined, path: KeyPath): Json | undefined {
  let value = root;
  for (const key of path) {
    if (typeof key === "number") value = Array.isArray(value) ? value[key] : undefined;
    else value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

export function textAt(root: Json | undefined, path: KeyPath): string | undefined {
  const value = valueAt(root, path);
  return typeof value === "string" ? value : undefined;
}

export function listAt(root: Json | undefined, path: KeyPath): Json[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** A copy with one value set, or removed when it is undefined. Missing parents are made. */
export function withValueAt(root: Json | undefined, path: KeyPath, value: Json | undefined): Json | undefined {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const child = withValueAt(valueAt(root, [key]), rest, value);
  if (typeof key === "number") {
    return listAt(root, []).toSpliced(key, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = new Map(Object.entries(isObject(root) ? root : {}));
  if (child === undefined) entries.delete(key);
  else entries.set(key, child);
  return Object.fromEntries(entries);
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function startsWithPath(path: KeyPath, prefix: KeyPath): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => key === path[index]);
}

export function samePath(a: KeyPath, b: KeyPath): boolean {
  return a.length === b.length && startsWithPath(a, b);
}

/** Every text value in a document, with its path. */
export function* textsIn(value: Json, path: KeyPath = []): Generator<[KeyPath, string]> {
  if (typeof value === "string") yield [path, value];
  else if (typeof value === "object" && value !== null) {
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      yield* textsIn(child, [...path, key]);
    }
  }
}

class FirstFault extends Error {
  constructor(readonly fault: JsonFault) {
    super(fault.cause);
  }
}

/** Strict JSON, in which a key may not appear twice. */
export function parseJson(text: string): ParsedJson {
  const stop = (cause: JsonFaultCause, start: number, length: number): never => {
    throw new FirstFault({ cause, span: { start, end: start + length } });
  };
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) > capacity.nesting) stop("too-deep", offset, 1);
  };
  const leave = (): void => void open.pop();
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty: (key, offset, length) => {
          if (open.at(-1)?.has(key)) stop("duplicate-key", offset, length);
          open.at(-1)?.add(key);
        },
        onError: (code, offset, length) => stop(causeOf(printParseErrorCode(code), text, offset), offset, length),
      },
      { disallowComments: true },
    );
    return { value: JSON.parse(text) as Json };
  } catch (error) {
    if (error instanceof FirstFault) return { fault: error.fault };
    return { fault: { cause: "malformed", span: { start: 0, end: 1 } } };
  }
}

function causeOf(code: string, text: string, offset: number): JsonFaultCause {
  const found = text.charAt(offset);
  if (code === "InvalidCommentToken") return "comment";
  if (/[“”„]/.test(found)) return "typographic-quotes";
  if (code === "UnexpectedEndOfString" && /^[^\n]*[“”]/.test(text.slice(offset))) {
    return "typographic-quotes";
  }
  const afterComma = text.slice(0, offset).trimEnd().endsWith(",");
  return afterComma && /[}\]]/.test(found) ? "trailing-comma" : "malformed";
}

const propertiesOf = memoize(
  (object: Node) => new Map(object.children?.map((pair) => [pair.children?.[0]?.value, pair])),
);

/** Indexes valid JSON once. A path that is not there gives the opening of its nearest parent. */
export function spansInJson(text: string): (path: KeyPath) => Span {
  const root = parseTree(text);
  return (path) => {
    let node = root;
    let span = { start: root?.offset ?? 0, end: (root?.offset ?? 0) + 1 };
    for (const key of path) {
      const holder = node?.type === "object" ? propertiesOf(node).get(key) : node?.children?.[Number(key)];
      if (!holder) break;
      node = holder.type === "property" ? holder.children?.[1] : holder;
      const end = node?.children ? node.offset + 1 : holder.offset + holder.length;
      span = { start: holder.offset, end };
    }
    return span;
  };
}
