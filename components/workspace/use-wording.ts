import rules from "@/lib/i18n/messages/en/rules.json";
import { Wording } from "@/lib/i18n/wording";

const english = new Wording("en", rules);

export function useWording(): Wording {
  return english;
}
