import { printTable } from "../core/syntax/tables";

/** Text on one baseline, in the stretches that wide gaps divide it into. */
export interface PdfLine {
  readonly page: number;
  readonly y: number;
  readonly size: number;
  readonly cells: { x: number; end: number; text: string }[];
}

const listMarker = /^(?:(\d{1,3})[.)．](?!\d)|[•◦▪■‣・●○\uE000-\uF8FF]|[-–*](?= ))\s*/;

const textOf = ({ cells }: PdfLine): string => cells.map(({ text }) => text.trim()).join(" ");

/** Japanese and Chinese lines break without a space. */
const joined = (start: string, rest: string): string =>
  start + (/[\u3000-\u9FFF]$/.test(start) && /^[\u3000-\u9FFF]/.test(rest) ? "" : " ") + rest;

/** A PDF holds only placed text, so headings, lists and tables are inferred from size and position. */
export function pdfLinesToMarkdown(lines: readonly PdfLine[]): string {
  const amounts = new Map<number, number>();
  for (const line of lines)
    amounts.set(Math.round(line.size), (amounts.get(Math.round(line.size)) ?? 0) + textOf(line).length);
  const bodySize = [...amounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 10;
  const headingSizes = [...amounts.keys()].filter((size) => size > bodySize * 1.12).sort((a, b) => b - a);

  const blocks: { text: string; kind: "heading" | "item" | "text" | "table"; x: number }[] = [];
  let listStart = 0;
  for (let index = 0; index < lines.length; index++) {
    const [line, above, previous] = [lines[index], lines[index - 1], blocks.at(-1)];
    if (!line) continue;
    const [text, x] = [textOf(line), line.cells[0]?.x ?? 0];
    const level = headingSizes.indexOf(Math.round(line.size)) + 1;
    const marker = listMarker.exec(text);
    const follows =
      above?.page === line.page && above.y - line.y < line.size * 1.65 && Math.abs(above.size - line.size) < 1;
    const rows = marker || level ? [] : tableAt(lines, index);
    if (rows.length > 1) {
      blocks.push({ kind: "table", x, text: printTable(rows) });
      index += rows.length - 1;
    } else if (marker && !level) {
      if (previous?.kind !== "item" || x < listStart) listStart = x;
      blocks.push({
        kind: "item",
        x,
        text: `${x > listStart + 8 ? "   " : ""}${marker[1] ? `${marker[1]}.` : "-"} ${text.slice(marker[0].length)}`,
      });
    } else if (follows && previous && previous.kind !== "table" && (previous.kind !== "item" || x > previous.x))
      previous.text = joined(previous.text, text);
    else
      blocks.push(
        level ? { kind: "heading", x, text: `${"#".repeat(Math.min(level, 4))} ${text}` } : { kind: "text", x, text },
      );
  }
  return `${blocks.map(({ text, kind }, index) => (index === 0 ? "" : kind === "item" && blocks[index - 1]?.kind === "item" ? "\n" : "\n\n") + text).join("")}\n`;
}

/** The run of lines from here that each have the same number of stretches, two or more. */
function tableAt(lines: readonly PdfLine[], start: number): string[][] {
  const columns = lines[start]?.cells.length ?? 0;
  const rows: string[][] = [];
  for (
    let line = lines[start];
    columns > 1 && line?.cells.length === columns && !listMarker.test(textOf(line));
    line = lines[start + rows.length]
  ) {
    rows.push(line.cells.map(({ text }) => text.trim()));
  }
  return rows;
}
