import MarkdownIt from "markdown-it";

// Raw HTML stays text. Every link is parsed, so that the ones which may not be live can be shown as dead.
const renderer = new MarkdownIt({ html: false, linkify: false });
renderer.validateLink = () => true;
const { escapeHtml } = renderer.utils;
const { rules } = renderer.renderer;

const isWebLink = (address: string): boolean => /^https?:\/\//i.test(address);

rules.link_open = (tokens, index) => {
  const address = String(tokens[index]?.attrGet("href") ?? "");
  const shown = escapeHtml(address);
  return isWebLink(address)
    ? `<a href="${shown}" title="${shown}" target="_blank" rel="noopener noreferrer">`
    : `<a title="${shown}">`;
};

// A picture is named and never loaded: loading it would tell its host who is reading.
rules.image = (tokens, index) => {
  const address = String(tokens[index]?.attrGet("src") ?? "").slice(0, 200);
  return `<code>${escapeHtml(`${tokens[index]?.content ?? ""} (${address})`.trim())}</code>`;
};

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
  const tokens = renderer.parse(text, {});
  const starts = tokens.flatMap(({ type, level }, index) =>
    index === 0 || (type === "heading_open" && level === 0) ? [index] : [],
  );
  return starts.map((start, index) =>
    renderer.renderer.render(tokens.slice(start, starts[index + 1]), renderer.options, {}),
  );
}
