import { type Span, spanOfMatch } from "./positions";

export interface Unseen {
  readonly kind: "comment" | "characters";
  readonly span: Span;
  /** What it says, made visible. */
  readonly text: string;
}

const longest = 400;

// Joiners and single variation selectors are left out: emoji and many scripts need them.
const invisible =
  /[\u180E\u200B\u2060-\u2064\u3164\uFEFF]+|[\u200C\u200D]{2,}|[\uFE00-\uFE0F]{2,}|(?:\udb40[\udd00-\uddef]){2,}/g;

// A link definition that nothing uses is how people write a comment in Markdown.
const markdownComment = /\[[^[\]\n]{1,80}]: *(?:#|<>) .*/g;

function* htmlComments(text: string): Generator<Span> {
  for (let start = text.indexOf("<!--"); start >= 0;) {
    const close = text.indexOf("-->", start + 4);
    yield { start, end: close < 0 ? text.length : close + 3 };
    start = close < 0 ? -1 : text.indexOf("<!--", close);
  }
}

/** Tag characters mirror ASCII, so they can spell a whole instruction. Any other is shown by its number. */
function revealed(characters: string): string {
  return Array.from(characters, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const isLetterTag = code >= 0xe0020 && code < 0xe007f;
    return isLetterTag ? String.fromCodePoint(code - 0xe0000) : `[U+${code.toString(16).toUpperCase()}]`;
  }).join("");
}

/** Invisible characters come before comments, so that harmless comments cannot crowd them out. */
export function unseenIn(text: string, hidden: readonly Span[], most: number): { first: Unseen[]; count: number } {
  const characters = [...hidden, ...Array.from(text.matchAll(invisible), spanOfMatch)];
  const comments = [...htmlComments(text), ...Array.from(text.matchAll(markdownComment), spanOfMatch)];
  const excerpt = ({ start, end }: Span, length: number): string =>
    text.slice(start, Math.min(end, start + length)).toWellFormed() + (end - start > length ? "…" : "");
  const first = [
    ...characters.slice(0, most).map((span): Unseen => ({
      kind: "characters",
      span,
      text: revealed(excerpt(span, 2 * longest)).replace(/\[U\+2026]$/, "…"),
    })),
    ...comments.slice(0, most).map((span): Unseen => ({ kind: "comment", span, text: excerpt(span, longest) })),
  ];
  return { first, count: characters.length + comments.length };
}
