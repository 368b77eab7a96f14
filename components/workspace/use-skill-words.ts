import { useLocale } from "use-intl";
import { type SkillWords, skillWords } from "@/lib/core/spec/skill-words";

export function useSkillWords(): SkillWords {
  return skillWords[useLocale()];
}
