import MarkdownIt from "markdown-it";
import { mapProseAndCode } from "./code-fences";
import { withLineEnds } from "./positions";
import { cellsOf, printRow } from "./tables";

// Raw HTML stays text. Every link is parsed, so that the ones which may not be live can be shown as dead.
const renderer = new MarkdownIt({ html: false, linkify: false });
renderer.validateLink = () => true;
// The agent reads every word, so none may be hidden here: a link definition shows as the text that it is.
renderer.disable("reference");
const { escapeHtml } = renderer.utils;
const { rules } = renderer.renderer;

const isWebLink = (address: string): boolean => /^https?:\/\//i.test(address);

rules.link_open = (tokens, index) => {
  const address = String(tokens[index]?.attrGet("href") ?? "");
  const shown = escapeHtml(address);
  const title = escapeHtml(String(tokens[index]?.attrGet("title") ?? ""));
  return (
    (title && `(${title}) `) +
    (isWebLink(address)
      ? `<a href="${shown}" title="${shown}" target="_blank" rel="noopener noreferrer">`
      : `<a title="${shown}">`)
  );
};

// A picture is named and never loaded: loading it would tell its host who is reading.
rules.image = (tokens, index) => {
  const address = String(tokens[index]?.attrGet("src") ?? "").slice(0, 200);
  return `<code>${escapeHtml(`${tokens[index]?.content ?? ""} (${address})`.trim())}</code>`;
};

rules.fence = (tokens, index) => {
  const { info = "", content = "" } = tokens[index] ?? {};
  return `<pre><code>${escapeHtml(/\S\s+\S/.test(info) ? `${info}\n${content}` : content)}</code></pre>`;
};

/** A row's cells past the header's would be dropped. */
function withEveryCellShown(text: string): string {
  const inTables = (prose: string): string => {
    let width = Infinity;
    return prose.replace(/^.*$/gm, (line) => {
      if (!line.trim()) width = Infinity;
      else if (line.includes("|") && line.includes("-") && /^[\s|:-]+$/.test(line)) width = cellsOf(line).length;
      return width < Infinity && cellsOf(line).length > width ? printRow(cellsOf(line, width)) : line;
    });
  };
  return mapProseAndCode(withLineEnds(text, "\n"), inTables, (code) => code);
}

// Drawn as headings but not marked as such: they would break the outline of the page around them.
for (const type of ["heading_open", "heading_close"]) {
  rules[type] = (tokens, index) => {
    const level = Number(tokens[index]?.tag[1]);
    const size = ["text-xl", "text-lg"][level - 1] ?? "text-base";
    return type === "heading_open" ? `<p class="${size} font-semibold mt-5 mb-2 break-after-avoid">` : "</p>";
  };
}

/** HTML that is safe to put into the page, whoever wrote the text. It comes in sections, so that an edit redraws one. */
export function renderMarkdown(text: string): string[] {
  const tokens = renderer.parse(withEveryCellShown(text), {});
  const starts = tokens.flatMap(({ type, level }, index) =>
    index === 0 || (type === "heading_open" && level === 0) ? [index] : [],
  );
  return starts.map((start, index) =>
    renderer.renderer.render(tokens.slice(start, starts[index + 1]), renderer.options, {}),
  );
}
