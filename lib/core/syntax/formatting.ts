import { type Span, splice } from "./positions";
import { printTable } from "./tables";

export type Format = "heading" | "bold" | "numbers" | "bullets" | "table";

interface Formatted {
  readonly text: string;
  readonly selection: Span;
}

/** What a toolbar button makes of a selection. A second press takes the format off again. */
export function formatted(text: string, selection: Span, format: Format, columns: readonly string[]): Formatted {
  if (format === "bold") return withBold(text, selection);
  const start = selection.start === 0 ? 0 : text.lastIndexOf("\n", selection.start - 1) + 1;
  const lastLine =
    text[selection.end - 1] === "\n" && selection.end > selection.start ? selection.end - 1 : selection.end;
  const end = `${text}\n`.indexOf("\n", lastLine);
  if (format === "table") {
    const gap = start === end ? (/(^|\n\n)$/.test(text.slice(0, end)) ? "" : "\n") : "\n\n";
    const first = end + gap.length + "| ".length;
    const table = printTable([columns, columns.map(() => "")]);
    return {
      text: splice(text, { start: end, end }, `${gap}${table}\n`),
      selection: { start: first, end: first + (columns[0]?.length ?? 0) },
    };
  }
  const lines = withMarks(text.slice(start, end).split("\n"), format).join("\n");
  const after = start + lines.length;
  return {
    text: splice(text, { start, end }, lines),
    selection: { start: selection.start === selection.end ? after : start, end: after },
  };
}

const marks = { heading: /^#{1,6} /, numbers: /^\d+[.)] /, bullets: /^[-*+] / };

function withMarks(lines: string[], format: keyof typeof marks): string[] {
  const isWritten = (line: string): boolean => lines.length === 1 || line.trim() !== "";
  const hasAlready = lines.filter(isWritten).every((line) => marks[format].test(line));
  let number = 0;
  return lines.map((line) => {
    if (!isWritten(line)) return line;
    const mark = hasAlready ? "" : { heading: "## ", numbers: `${++number}. `, bullets: "- " }[format];
    return mark + line.replace(/^(#{1,6}|\d+[.)]|[-*+]) /, "");
  });
}

function withBold(text: string, selection: Span): Formatted {
  // Markdown ignores stars that have a space on their inner side.
  const selected = text.slice(selection.start, selection.end);
  const start = selection.start + selected.length - selected.trimStart().length;
  const words = selected.trim();
  const end = start + words.length;
  const isBold = start >= 2 && text.slice(start - 2, start) === "**" && text.slice(end, end + 2) === "**";
  const shift = isBold ? -2 : 2;
  return {
    text: isBold
      ? splice(text, { start: start - 2, end: end + 2 }, words)
      : splice(text, { start, end }, `**${words}**`),
    selection: { start: start + shift, end: end + shift },
  };
}
