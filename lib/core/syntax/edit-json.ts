import { applyEdits, type FormattingOptions, modify } from "jsonc-parser";
import { isObject, type Json, type KeyPath, parseJson, sameJson, valueAt, withValueAt } from "./json";
import { lineEndOf, withLineEnds } from "./positions";

export function printJson(value: Json, indent = "  "): string {
  return `${JSON.stringify(value, null, indent)}\n`;
}

/** Sets or removes one value and leaves the rest of the text alone. Undefined if the text is broken. */
export function setJsonValue(text: string, path: KeyPath, value: Json | undefined): string | undefined {
  const before = parseJson(text).value;
  if (before === undefined) return undefined;
  if (sameJson(valueAt(before, path), value)) return text;

  const intended = withValueAt(before, path, value) ?? null;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
  const spliced = spliceValue(text, before, path, value, indent);
  // `modify` can corrupt a minified list, so its result is read back before it is trusted.
  if (spliced !== undefined && sameJson(parseJson(spliced).value, intended)) return spliced;
  return withLineEnds(printJson(intended, indent ?? ""), lineEndOf(text));
}

function spliceValue(
  text: string,
  before: Json,
  path: KeyPath,
  value: Json | undefined,
  indent: string | undefined,
): string | undefined {
  const isScalar = value !== undefined && !isObject(value) && !Array.isArray(value);
  const inPlace = isScalar && valueAt(before, path) !== undefined;
  // Formatting reflows whole lines, so it is asked for only when lines come or go.
  const formattingOptions: FormattingOptions | undefined =
    indent === undefined || inPlace
      ? undefined
      : { insertSpaces: indent[0] === " ", tabSize: indent.length, eol: lineEndOf(text) };
  try {
    return applyEdits(text, modify(text, [...path], value, { formattingOptions }));
  } catch {
    // A parent on the path is of the wrong type, and has to be replaced.
    return undefined;
  }
}
