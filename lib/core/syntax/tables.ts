/** The first row is the header. */
export type Rows = readonly (readonly string[])[];

export function printRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\r?\n/g, " ").replaceAll("|", "\\|")).join(" | ")} |`;
}

export function printTable([header = [], ...body]: Rows): string {
  return [header, header.map(() => "---"), ...body].map(printRow).join("\n");
}

/** Cells past `width`, which Markdown would hide, stay as the end of the last one. */
export function cellsOf(line: string, width = Infinity): string[] {
  const inner = line
    .trim()
    .replace(/^\|/, "")
    .replace(/(?<!\\)\|$/, "");
  const cells = inner.split(/(?<!\\)\|/);
  return (cells.length > width ? [...cells.slice(0, width - 1), cells.slice(width - 1).join("|")] : cells).map((cell) =>
    cell.trim().replaceAll("\\|", "|"),
  );
}
