import { createTranslator } from "use-intl/core";
import type { Refusal, RefusalReason } from "../core/files/refusal";
import type { Language } from "../core/spec/skill-words";
import { limitValues, visible } from "./message-values";

export type RefusalMessages = Record<RefusalReason, string>;

export function describeRefusal({ reason, subject }: Refusal, locale: Language, messages: RefusalMessages): string {
  return createTranslator({ locale, messages })(reason, { ...limitValues, subject: visible(subject.slice(0, 200)) });
}
