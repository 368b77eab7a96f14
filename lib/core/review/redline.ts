import { type ChangeObject, diffArrays, diffLines, diffWordsWithSpace } from "diff";
import { withLineEnds } from "../syntax/positions";

export interface RedlinePart {
  /** "skipped" stands for unchanged lines that are left out. */
  readonly kind: "same" | "added" | "removed" | "skipped";
  readonly text: string;
}

const contextLines = 2;
// A diff costs the square of its differences. Past these, a passage is shown as replaced outright.
const [mostLineEdits, mostWordEdits] = [1_000, 300];
const intlSegmenter = new Intl.Segmenter("en", { granularity: "word" });

const partOf = ({ added, removed, value }: ChangeObject<string>): RedlinePart => ({
  kind: added ? "added" : removed ? "removed" : "same",
  text: value,
});

const replaced = (before: string, after: string): RedlinePart[] => [
  { kind: "removed", text: before },
  { kind: "added", text: after },
];

/** The changed words of a text, with a little of what surrounds them. */
export function redline(before: string, after: string): RedlinePart[] {
  const [old, now] = [withLineEnds(before, "\n"), withLineEnds(after, "\n")];
  const lines = diffLines(old, now, { maxEditLength: mostLineEdits })?.map(partOf) ?? replaced(old, now);
  return lines
    .flatMap((part, index) => {
      const [previous, next] = [lines[index - 1], lines[index + 1]];
      if (part.kind === "same") return abridged(part.text, previous ? contextLines : 0, next ? contextLines : 0);
      if (part.kind === "removed" && next?.kind === "added") return byWord(part.text, next.text);
      return previous?.kind === "removed" ? [] : [part];
    })
    .filter(({ kind, text }) => text || kind === "skipped");
}

function byWord(before: string, after: string): RedlinePart[] {
  if (before.length + after.length > 40_000) return replaced(before, after);
  const options = { maxEditLength: mostWordEdits };
  // Japanese and Chinese have no spaces to split at.
  const words = (text: string): string[] => Array.from(intlSegmenter.segment(text), ({ segment }) => segment);
  const changes = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u.test(before + after)
    ? diffArrays(words(before), words(after), options)?.map((change) => ({ ...change, value: change.value.join("") }))
    : diffWordsWithSpace(before, after, options);
  return changes?.map(partOf) ?? replaced(before, after);
}

function abridged(text: string, leading: number, trailing: number): RedlinePart[] {
  const lines = text.split(/(?<=\n)/);
  if (lines.length <= leading + trailing + 1) return [{ kind: "same", text }];
  return [
    { kind: "same", text: lines.slice(0, leading).join("") },
    { kind: "skipped", text: "" },
    { kind: "same", text: lines.slice(lines.length - trailing).join("") },
  ];
}
