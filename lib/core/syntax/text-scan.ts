import { positionsIn, type Span, spanOfMatch } from "./positions";
import { findSecrets, type SecretHit } from "./secrets";

/** What the rules need to know of a text, so that a large one need not be held. */
export interface TextScan {
  readonly secrets: readonly SecretHit[];
  readonly hidden?: { readonly span: Span; readonly line: number; readonly count: number };
}

// The flags of England, Scotland and Wales are spelled with tag characters, and are matched first to be spared.
const hiddenRun =
  /(?<flag>\u{1F3F4}\u{E0067}\u{E0062}[\u{E0061}-\u{E007A}]{3}\u{E007F})|[\u{E0000}-\u{E007F}\u202D\u202E]+/gu;

export function hiddenSpans(text: string): Span[] {
  if (!/[\udb40\u202D\u202E]/.test(text)) return [];
  return [...text.matchAll(hiddenRun)].filter(({ groups }) => !groups?.flag).map(spanOfMatch);
}

export function withoutHiddenText(text: string): string {
  return text.replace(hiddenRun, (_run, flag?: string) => flag ?? "");
}

export function scanText(text: string): TextScan {
  const secrets = findSecrets(text);
  const spans = hiddenSpans(text);
  const [span] = spans;
  return span
    ? { secrets, hidden: { span, line: positionsIn(text)(span.start).line, count: spans.length } }
    : { secrets };
}
