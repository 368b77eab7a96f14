/** The first row is the header. */
export type Rows = readonly (readonly string[])[];

export function printRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\r?\n/g, " ").replaceAll("|", "\\|")).join(" | ")} |`;
}

export function printTable([header = [], ...body]: Rows): string {
  return [header, header.map(() => "---"), ...body].map(printRow).join("\n");
}

export function cellsOf(line: string): string[] {
  const inner = line
    .trim()
    .replace(/^\|/, "")
    .replace(/(?<!\\)\|$/, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}
