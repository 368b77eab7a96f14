import { positionsIn, type Span, spanOfMatch } from "./positions";
import { hostsIn } from "./hosts";
import { type Unseen, unseenIn } from "./unseen-text";
import { findSecrets, type SecretHit } from "./secrets";

/** What the rules need to know of a text, so that a large one need not be held. */
export interface TextScan {
  readonly secrets: readonly SecretHit[];
  readonly hidden?: { readonly span: Span; readonly line: number; readonly count: number };
  /** The first mention of each host. */
  readonly hosts: readonly { readonly host: string; readonly line: number }[];
  /** The first few stretches that a reader of the rendered text would not see. */
  readonly unseen: readonly (Unseen & { readonly line: number })[];
  readonly unseenCount: number;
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

const mostUnseen = 20;

export function scanText(text: string): TextScan {
  let positionOf: ReturnType<typeof positionsIn> | undefined;
  const lineAt = (offset: number): number => (positionOf ??= positionsIn(text))(offset).line;
  const spans = hiddenSpans(text);
  const [span] = spans;
  const { first, count } = unseenIn(text, spans, mostUnseen);
  return {
    secrets: findSecrets(text),
    hosts: Array.from(hostsIn(text), ([host, offset]) => ({ host, line: lineAt(offset) })),
    unseen: first.map((stretch) => ({ ...stretch, line: lineAt(stretch.span.start) })),
    unseenCount: count,
    ...(span && { hidden: { span, line: lineAt(span.start), count: spans.length } }),
  };
}
