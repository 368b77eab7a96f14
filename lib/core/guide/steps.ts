import { type SkillWords, usesLabels } from "../spec/skill-words";
import { spanOfMatch, splice } from "../syntax/positions";

export interface GuideStep {
  readonly id: number;
  /** Without its number, its indentation and the list of what it uses. */
  readonly text: string;
  /** Files and tools. */
  readonly uses: readonly string[];
  readonly usesLabel: string;
  /** How it stood in the text, which is written back for as long as the step and its number are unchanged. */
  readonly source?: { readonly marker: string; readonly raw: string };
}

/** Numbers and gaps belong to places in the list, so that moving a step moves its words alone. */
export interface StepList {
  readonly steps: readonly GuideStep[];
  readonly markers: readonly string[];
  readonly gaps: readonly string[];
}

const usesNote = new RegExp(`(?:^| )\\((${usesLabels.join("|")}): (\`[^\`\\n]+\`(?:, \`[^\`\\n]+\`)*)\\)(?=\\n|$)`);

export function readSteps(items: readonly { raw: string; gap: string }[], newId: () => number): StepList {
  const markers = items.map(({ raw }) => /^ *\d+[.)] {0,4}/.exec(raw)?.[0] ?? "");
  const steps = items.map(({ raw }, index): GuideStep => {
    const marker = markers[index] ?? "";
    const whole = raw.slice(marker.length).replace(new RegExp(`\\n {1,${marker.length || 1}}`, "g"), "\n");
    const note = usesNote.exec(whole.split("\n", 1)[0] ?? "");
    const text = note ? splice(whole, spanOfMatch(note), "") : whole;
    const uses = Array.from(note?.[2]?.matchAll(/`([^`]+)`/g) ?? [], ([, name = ""]) => name);
    return { id: newId(), text, uses, usesLabel: note?.[1] ?? "", source: { marker, raw } };
  });
  return { steps, markers, gaps: items.slice(0, -1).map(({ gap }) => gap) };
}

function markerAt({ markers }: StepList, index: number): string {
  const [first = "1. ", second] = markers;
  // Some people number every step 1, and let Markdown count.
  return (
    markers[index] ?? (first === second ? first : first.replace(/\d+/, (number) => String(Number(number) + index)))
  );
}

/** A step that has not been written yet is not in the text. */
export function printSteps(list: StepList): string {
  const written = list.steps.filter(({ text, uses, source }) => source ?? (text.trim() || uses.length > 0));
  const items = written.map(({ text, uses, usesLabel, source }, index) => {
    const gap = index === 0 ? "" : (list.gaps[index - 1] ?? list.gaps.at(-1) ?? "\n");
    const marker = markerAt(list, index);
    if (source?.marker === marker) return gap + source.raw;
    const note = uses.length > 0 ? ` (${usesLabel}: ${uses.map((name) => `\`${name}\``).join(", ")})` : "";
    const spaced = marker.endsWith(" ") ? marker : `${marker} `;
    const noted = text
      .trim()
      .replace(/\n|$/, (end) => note + end)
      .trimStart();
    return gap + spaced + noted.replace(/\n(?=.)/g, `\n${" ".repeat(spaced.length)}`);
  });
  return items.join("");
}

export function changedStep(
  step: GuideStep,
  change: Partial<Pick<GuideStep, "text" | "uses">>,
  words: SkillWords,
): GuideStep {
  return { ...step, ...change, usesLabel: step.usesLabel || words.uses, source: undefined };
}
