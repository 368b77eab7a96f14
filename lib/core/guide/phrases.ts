import { limits } from "../spec/limits";
import { type SkillWords, skillWords } from "../spec/skill-words";

/** A description as what the skill does, and the closing sentence that quotes what people would say. */
export interface SplitDescription {
  readonly what: string;
  readonly phrases: readonly string[];
  /** The closing sentence as it was written, with the space before it. */
  readonly sentence: string;
  /** Its words before and after the phrases, where they are the author's own. */
  readonly frame?: readonly [string, string];
}

const quotedPhrase = /"([^"]+)"|“([^”]+)”|「([^」]+)」/g;
// The guided view does not show the words around the phrases, so they must be ones that say nothing of their own.
const opening = String.raw`(?:Use (?:this skill |this |it )?when (?:the |a )?(?:users?|someone) (?:says?|asks?|mentions?|types?|wants?)(?: to| for| about)?:?\s+|Triggers?(?: on| with| include)?:?\s+|Úsala cuando el usuario diga |Bruges, når brugeren siger |ユーザーが)`;
const phraseRun = String.raw`(?:"[^"]+"|“[^”]+”|「[^」]+」)(?:[,、]?\s*(?:(?:or|and|o|eller)\s+)?(?:"[^"]+"|“[^”]+”|「[^」]+」))*`;
const closingSentence = new RegExp(String.raw`(?<!\s)\s*(${opening})(${phraseRun})(と言ったときに使います。|[.。]?)$`);

export function quotedPhrasesIn(text: string): string[] {
  return Array.from(text.matchAll(quotedPhrase), (match) =>
    (match[1] ?? match[2] ?? match[3] ?? "").replace(/\s+/g, " "),
  );
}

export function splitDescription(description: string): SplitDescription {
  const match = description.length <= 4 * limits.skillDescription ? closingSentence.exec(description) : null;
  if (!match) return { what: description, phrases: [], sentence: "" };
  const [sentence, before = "", run = "", after = ""] = match;
  return { what: description.slice(0, match.index), phrases: quotedPhrasesIn(run), sentence, frame: [before, after] };
}

export function withWhat({ sentence }: SplitDescription, what: string): string {
  return what && /^\S/.test(sentence) && !what.endsWith("。") ? `${what} ${sentence}` : (what + sentence).trim();
}

export function withPhrases({ what, frame }: SplitDescription, phrases: readonly string[], words: SkillWords): string {
  if (phrases.length === 0) return what;
  const [before, after] = frame ?? words.phrases;
  const { or } = Object.values(skillWords).find((known) => known.phrases[0] === before) ?? skillWords.en;
  const marked = phrases.map((phrase) => (or ? `"${phrase}"` : `「${phrase}」`));
  const run = or && marked.length > 1 ? `${marked.slice(0, -1).join(", ")} ${or} ${marked.at(-1)}` : marked.join("");
  const stop = !what || /[.!?。！？]$/.test(what) ? "" : or ? "." : "。";
  return `${what}${stop}${what && or ? " " : ""}${before}${run}${after}`;
}

/** Quotation marks inside a phrase would end it early. */
export function asPhrase(typed: string): string {
  return typed
    .replace(/["“”「」]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
