import type { Skill } from "../plugin/skill";
import { freeName } from "../spec/skill-names";
import { fieldText, type Frontmatter } from "../syntax/frontmatter";
import { isObject, type Json, valueAt } from "../syntax/json";
import type { Edit } from "./edit";

/** A value as it was typed, so that `1.10` does not become "1.1". A list of words becomes one line. */
function asText(frontmatter: Frontmatter, path: string[]): string {
  const value = valueAt(frontmatter.fields, path) ?? "";
  const isWords =
    Array.isArray(value) && value.length > 1 && value.every((item) => typeof item === "string" && !item.includes(","));
  if (isWords) return (value as string[]).join(", ");
  return fieldText(frontmatter, path) ?? (typeof value === "string" ? value : JSON.stringify(value));
}

function metadataTexts(frontmatter: Frontmatter): Map<string, Json> {
  const { metadata = null } = frontmatter.fields;
  if (!isObject(metadata)) return new Map(metadata === null ? [] : [["value", asText(frontmatter, ["metadata"])]]);
  return new Map(Object.keys(metadata).map((key) => [key, asText(frontmatter, ["metadata", key])]));
}

export function metadataAsText({ file, document }: Skill): Edit[] {
  const frontmatter = document?.frontmatter;
  return frontmatter
    ? [{ op: "set-field", file, path: ["metadata"], value: Object.fromEntries(metadataTexts(frontmatter)) }]
    : [];
}

/** Keeps keys that Cowork refuses, as text under `metadata`, where it takes anything. */
export function moveUnderMetadata({ file, document }: Skill, keys: readonly string[]): Edit[] {
  const frontmatter = document?.frontmatter;
  if (!frontmatter) return [];
  const texts = metadataTexts(frontmatter);
  for (const key of keys) {
    const text = asText(frontmatter, [key]);
    const isTaken = (name: string): boolean => texts.has(name) && texts.get(name) !== text;
    texts.set(isTaken(key) ? freeName(key, isTaken) : key, text);
  }
  const metadata = Object.fromEntries(texts);
  // Each single edit reads the frontmatter again, so a great many keys are written in one.
  if (keys.length > 20) {
    const moved = new Set(keys);
    const kept = Object.entries(frontmatter.fields).filter(([key]) => !moved.has(key));
    return [{ op: "set-field", file, path: [], value: { ...Object.fromEntries(kept), metadata } }];
  }
  return [
    { op: "set-field", file, path: ["metadata"], value: metadata },
    ...keys.map((key): Edit => ({ op: "set-field", file, path: [key] })),
  ];
}
