import { isResultHeading, isStepsHeading, type SkillWords } from "../spec/skill-words";
import { blocksOf } from "../syntax/markdown";
import { cellsOf, printRow } from "../syntax/tables";
import { type GuideStep, printSteps, readSteps, type StepList } from "./steps";

/** A row keeps its line for as long as its cells are unchanged. */
export interface GuideRow {
  readonly cells: readonly string[];
  readonly line?: string;
}

interface Placed {
  readonly id: number;
  /** The white space that came after it, and the part that came after that. */
  readonly followedBy?: { readonly gap: string; readonly id?: number };
  /** Its text, until it is edited. */
  readonly raw?: string;
}

export type TextPart = Placed & { readonly kind: "text"; readonly text: string };
export type StepsPart = Placed & StepList & { readonly kind: "steps" };
export type TablePart = Placed & { readonly kind: "table"; readonly rows: readonly GuideRow[]; readonly rule?: string };
export type GuidePart = TextPart | StepsPart | TablePart;

export interface GuideSection {
  readonly id: number;
  /** Absent for what comes before the first heading. */
  readonly heading?: Placed & { readonly level: number; readonly title: string };
  readonly parts: readonly GuidePart[];
  /** Offered to the user, and in the text only once something has been written in it. */
  readonly offered?: "steps" | "result";
}

/** A skill's instructions as blocks to edit. Printing it gives back every character that was not edited. */
export interface Guide {
  readonly lead: string;
  readonly sections: readonly GuideSection[];
}

/** `text` has line feeds only. */
export function readGuide(text: string, words: SkillWords, newId: () => number): Guide {
  const blocks = blocksOf(text).filter(({ type }, index, all) => type !== "other" || all[index - 1]?.type !== "other");
  const piece = (start: number, end = text.length): { raw: string; gap: string } => {
    const whole = text.slice(start, end);
    // To Markdown, a line of ideographic spaces is a paragraph.
    const raw = whole.trimEnd() || whole;
    return { raw, gap: whole.slice(raw.length) };
  };
  const ids = blocks.map(newId);
  const sections: (GuideSection & { parts: GuidePart[] })[] = [];
  for (const [index, block] of blocks.entries()) {
    const end = blocks[index + 1]?.start;
    const { raw, gap } = piece(block.start, end);
    const placed = { id: ids[index] ?? 0, raw, followedBy: { gap, id: ids[index + 1] } };
    if (block.type === "heading") {
      sections.push({
        id: newId(),
        heading: { ...placed, level: block.level, title: block.title.replaceAll("\n", " ") },
        parts: [],
      });
      continue;
    }
    if (sections.length === 0) sections.push({ id: newId(), parts: [] });
    const items =
      block.type === "numbered" ? block.itemStarts.map((start, at, all) => piece(start, all[at + 1] ?? end)) : [];
    const [header = "", rule, ...lines] = raw.split("\n");
    sections.at(-1)?.parts.push(
      block.type === "numbered"
        ? { ...placed, kind: "steps", ...readSteps(items, newId) }
        : block.type === "table"
          ? {
              ...placed,
              kind: "table",
              rule,
              rows: [header, ...lines].map((line) => ({ line, cells: cellsOf(line, cellsOf(header).length) })),
            }
          : { ...placed, kind: "text", text: raw },
    );
  }
  return { lead: text.slice(0, blocks[0]?.start), sections: withOffers(sections, words, newId) };
}

function withOffers(sections: readonly GuideSection[], words: SkillWords, newId: () => number): GuideSection[] {
  const isTitled =
    (test: (title: string) => boolean) =>
    ({ heading }: GuideSection): boolean =>
      test(heading?.title ?? "");
  const offer = (offered: "steps" | "result"): GuideSection => ({
    ...newSection(words[offered], newId),
    offered,
    ...(offered === "steps" && { parts: [newPart("steps", newId)] }),
  });
  const hasSteps =
    sections.some(isTitled(isStepsHeading)) || sections.some(({ parts }) => parts.some(({ kind }) => kind === "steps"));
  const result = sections.findIndex(isTitled(isResultHeading));
  const all = [...sections, ...(result < 0 ? [offer("result")] : [])];
  return hasSteps ? all : all.toSpliced(result < 0 ? sections.length : result, 0, offer("steps"));
}

export function newSection(title: string, newId: () => number): GuideSection {
  return { id: newId(), heading: { id: newId(), level: 2, title }, parts: [newPart("text", newId)] };
}

export function newStep(id: number): GuideStep {
  return { id, text: "", uses: [], usesLabel: "" };
}

export function newPart(kind: GuidePart["kind"], newId: () => number): GuidePart {
  const id = newId();
  if (kind === "text") return { id, kind, text: "" };
  if (kind === "steps") return { id, kind, steps: [newStep(newId())], markers: [], gaps: [] };
  return { id, kind, rows: [{ cells: ["", "", ""] }, { cells: ["", "", ""] }] };
}

function printPart(part: GuidePart): string {
  if (part.raw !== undefined) return part.raw;
  if (part.kind === "text") return part.text.replace(/^\n+/, "").trimEnd();
  if (part.kind === "steps") return printSteps(part);
  const [header, ...body] = part.rows;
  if (!header || part.rows.every(({ cells }) => !cells.join("").trim())) return "";
  const lineOf = ({ line, cells }: GuideRow): string => line ?? printRow(cells.map((cell) => cell.trim()));
  return [lineOf(header), part.rule ?? printRow(header.cells.map(() => "---")), ...body.map(lineOf)].join("\n");
}

export function printGuide({ lead, sections }: Guide): string {
  const pieces = sections.flatMap(({ heading, parts, offered }) => {
    const written = parts.map((part) => ({ ...part, printed: printPart(part) })).filter(({ printed }) => printed);
    const title = heading?.title.replace(/\s+/g, " ").trim();
    const isShown = heading && (heading.raw !== undefined || title) && !(offered && written.length === 0);
    return isShown
      ? [{ ...heading, printed: heading.raw ?? `${"#".repeat(heading.level)} ${title}` }, ...written]
      : written;
  });
  const printed = pieces.map(({ printed, followedBy }, index) => {
    const next = pieces[index + 1];
    return printed + (followedBy && followedBy.id === next?.id ? followedBy.gap : next ? "\n\n" : "\n");
  });
  return lead + printed.join("");
}

/** A changed part is printed afresh. */
export function edited<Part extends Placed>(part: Part, change: Partial<Part>): Part {
  return { ...part, ...change, raw: undefined };
}

export function withCell(table: TablePart, row: number, column: number, text: string): TablePart {
  const cells = [...(table.rows[row]?.cells ?? [])];
  while (cells.length <= column) cells.push("");
  return edited(table, { rows: table.rows.with(row, { cells: cells.with(column, text) }) });
}

/** Adds an empty column at `at`, or takes that one out. */
export function withColumn(table: TablePart, at: number, change: "add" | "remove"): TablePart {
  const changed = (cells: readonly string[], added: string): string[] =>
    change === "add" ? cells.toSpliced(at, 0, added) : cells.toSpliced(at, 1);
  const rule = table.rule && printRow(changed(cellsOf(table.rule), "---"));
  return edited(table, { rule, rows: table.rows.map(({ cells }) => ({ cells: changed(cells, "") })) });
}
