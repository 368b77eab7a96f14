import { readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { textsIn } from "../core/syntax/json";
import { firstKnownLanguage, languageNames } from "./languages";

const load = (language, name) =>
  JSON.parse(readFileSync(new URL(`messages/${language}/${name}.json`, import.meta.url), "utf8"));
const flat = (messages) => new Map(Array.from(textsIn(messages), ([path, text]) => [path.join("."), text]));

function argumentsOf(elements, found = new Set()) {
  for (const { type, value, options = {} } of elements) {
    if (type !== 0 && value) found.add(value);
    for (const option of Object.values(options)) argumentsOf(option.value, found);
  }
  return [...found].sort();
}

const shapeOf = (messages) =>
  Object.fromEntries(Array.from(flat(messages), ([key, text]) => [key, argumentsOf(parse(text))]));

describe.each(Object.keys(languageNames).filter((language) => language !== "en"))("%s", (language) => {
  test.each(["app", "rules", "refusals"])("%s has every message and argument of the English, and no other", (name) => {
    expect(shapeOf(load(language, name))).toEqual(shapeOf(load("en", name)));
  });

  test.each(["app", "rules", "refusals"])("%s leaves no sentence blank or in English", (name) => {
    const english = flat(load("en", name));
    const isSentence = (text) => text.replace(/\{.*}/s, "").split(" ").length > 4;
    expect(
      [...flat(load(language, name))].filter(
        ([key, text]) => !text.trim() || (text === english.get(key) && isSentence(text)),
      ),
    ).toEqual([]);
  });
});

test("the first language that the studio speaks is chosen", () => {
  expect(firstKnownLanguage(["", "de-DE", "es-MX", "en"])).toBe("es");
  expect(firstKnownLanguage(["constructor", "fr"])).toBe("en");
});
