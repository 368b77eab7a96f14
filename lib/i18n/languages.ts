import type { Language } from "../core/spec/skill-words";

/** Each in its own words, so that it can be found from any other. */
export const languageNames: Record<Language, string> = { en: "English", es: "Español", da: "Dansk", ja: "日本語" };

/** `tags` are such as "es-MX", the most wanted first. */
export function firstKnownLanguage(tags: readonly string[]): Language {
  return (
    tags
      .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
      .find((code): code is Language => Object.hasOwn(languageNames, code)) ?? "en"
  );
}
