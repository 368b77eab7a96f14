import { createTranslator } from "use-intl/core";
import type { Refusal, RefusalReason } from "../core/files/refusal";
import { limitValues, visible } from "./message-values";

export type RefusalMessages = Record<RefusalReason, string>;

export function describeRefusal({ reason, subject }: Refusal, locale: string, messages: RefusalMessages): string {
  return createTranslator({ locale, messages })(reason, { ...limitValues, subject: visible(subject.slice(0, 200)) });
}
