import type { Language } from "@/lib/core/spec/skill-words";
import english from "@/lib/i18n/messages/en/rules.json";
import { type RuleMessages, Wording } from "@/lib/i18n/wording";
import { useSpoken } from "./language";

const wordings = new Map<Language, Wording>();

function wordingIn(language: Language, rules: RuleMessages): Wording {
  const wording = wordings.get(language) ?? new Wording(language, rules);
  wordings.set(language, wording);
  return wording;
}

export function useWording(): Wording {
  const { language, rules = english } = useSpoken();
  return wordingIn(language, rules);
}
