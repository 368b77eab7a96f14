/** One line that reads as plain text wherever Markdown is rendered: no markup, no HTML, no automatic link. */
export function plainLine(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>#|&~$@]|(?<=:)\/|(?<=\bwww)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&");
}

export interface OutlineItem {
  readonly lead?: string;
  readonly text: string;
}

export interface OutlineSection {
  readonly title: string;
  readonly text?: string;
  readonly items: readonly OutlineItem[];
}

/** Every text is escaped here, so that no caller can forget to. The first section's title is the document's. */
export function printOutline(sections: readonly OutlineSection[]): string {
  const line = ({ lead, text }: OutlineItem): string =>
    `- ${[lead && `**${plainLine(lead)}**`, plainLine(text)].filter(Boolean).join(" – ")}`;
  const blocks = sections.flatMap(({ title, text = "", items }, index) => [
    `${index === 0 ? "#" : "##"} ${plainLine(title)}`,
    plainLine(text),
    items.map(line).join("\n"),
  ]);
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
