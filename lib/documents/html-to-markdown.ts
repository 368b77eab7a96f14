import type { Element, ElementContent, Root } from "hast";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { withWordLists } from "./word-lists";

const processor = unified()
  .use(rehypeParse)
  .use(() => tidy)
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: "-",
    rule: "-",
    join: [(_left, _right, { type }) => (type === "list" || type === "listItem" ? 0 : undefined)],
  });

/** For what Word files become, and for what Word or a web page puts on the clipboard. */
export function htmlToMarkdown(html: string): string {
  // Beside bold text the printer spells out spaces and letters by number, which in Japanese hides whole words.
  return String(processor.processSync(html)).replace(/(?<!\\)&#x([\dA-F]{2,5});/g, (spelled, code: string) => {
    const character = String.fromCodePoint(parseInt(code, 16));
    return /[\p{L}\p{N} ]/u.test(character) ? character : spelled;
  });
}

const unwrap = (element: Element): void => void (element.tagName = "span");

function isShown(node: ElementContent): boolean {
  return node.type === "element"
    ? !node.properties.hidden && !/display: ?none/.test(String(node.properties.style))
    : node.type !== "comment";
}

/** A Markdown table has no caption, so it becomes the paragraph above. */
function withCaptionFirst(node: ElementContent): ElementContent[] {
  if (node.type !== "element" || node.tagName !== "table") return [node];
  const caption = node.children.find((child) => child.type === "element" && child.tagName === "caption");
  return caption?.type === "element"
    ? [
        { ...caption, tagName: "p" },
        { ...node, children: node.children.filter((child) => child !== caption) },
      ]
    : [node];
}

/** Markdown has no raised or lowered text, and 10⁶ must not turn into 106. */
function keepRaised(element: Element): void {
  const signs = element.tagName === "sup" ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻" : "₀₁₂₃₄₅₆₇₈₉₊₋";
  visit(element, "text", (text) => {
    // A footnote's number is already set apart by its brackets.
    if (!text.value.startsWith("["))
      text.value = text.value.replace(/[\d+-]/g, (sign) => signs["0123456789+-".indexOf(sign)] ?? sign);
  });
}

function tidy(tree: Root): void {
  visit(tree, (node) => {
    if (node.type === "text") node.value = node.value.replaceAll("\u00A0", " ");
    if (node.type !== "element" && node.type !== "root") return;
    node.children = withWordLists(node.children as ElementContent[])
      .filter(isShown)
      .flatMap(withCaptionFirst);
    if (node.type === "root") return;
    const { tagName, properties } = node;
    const [href, source] = [String(properties.href ?? ""), String(properties.src ?? "")];
    // Google Docs wraps everything in a bold tag that is styled not to be bold.
    if (tagName === "b" && /font-weight: ?normal/.test(String(properties.style))) node.tagName = "div";
    else if (tagName === "u" || (tagName === "a" && !/^(https?|mailto):/i.test(href))) unwrap(node);
    else if (tagName === "img" && !source.startsWith("assets/"))
      Object.assign(node, { tagName: "span", children: [{ type: "text", value: String(properties.alt ?? "") }] });
    else if (tagName === "p" && /MsoTitle/.test(String(properties.className))) node.tagName = "h1";
    else if (/line-through/.test(String(properties.style)) && tagName === "span") node.tagName = "del";
    else if (tagName === "sup" || tagName === "sub") keepRaised(node);
    else if (tagName === "table") tidyTable(node);
  });
}

/** A Markdown table has one header row, and one line in each cell. */
function tidyTable(table: Element): void {
  const elements = (parent: Element): Element[] => parent.children.filter((child) => child.type === "element");
  const rows = elements(table).flatMap((child) =>
    child.tagName === "tr" ? [child] : elements(child).filter(({ tagName }) => tagName === "tr"),
  );
  for (const [index, row] of rows.entries()) {
    for (const cell of elements(row)) {
      cell.tagName = index === 0 ? "th" : "td";
      visit({ type: "root", children: cell.children } satisfies Root, "element", (inner) => {
        if (!/^(p|div|br|h\d|[ou]l|li|table|thead|tbody|tr|td|th)$/.test(inner.tagName)) return;
        inner.children.push({ type: "text", value: " " });
        unwrap(inner);
      });
    }
  }
}
