import type { Element, ElementContent } from "hast";

const element = (tagName: string, children: ElementContent[] = []): Element => ({
  type: "element",
  tagName,
  properties: {},
  children,
});

const textOf = (node: ElementContent): string =>
  node.type === "element" ? node.children.map(textOf).join("") : node.type === "text" ? node.value : "";

/** Takes the typed-out bullet or number from a paragraph, and returns it. */
function takeMarker(parent: Element): string | undefined {
  for (const [index, child] of parent.children.entries()) {
    if (child.type !== "element") continue;
    if (/mso-list: ?ignore/i.test(String(child.properties.style)))
      return textOf(parent.children.splice(index, 1)[0] ?? child);
    const marker = takeMarker(child);
    if (marker !== undefined) return marker;
  }
  return undefined;
}

/** On the clipboard, Word's lists are styled paragraphs. This makes them lists. */
export function withWordLists(nodes: ElementContent[]): ElementContent[] {
  const result: ElementContent[] = [];
  const open: Element[] = [];
  for (const node of nodes) {
    const level =
      node.type === "element" && node.tagName === "p"
        ? /mso-list: ?l\d+ level(\d)/.exec(String(node.properties.style))?.[1]
        : undefined;
    if (node.type !== "element" || level === undefined) {
      if (node.type === "element" || textOf(node).trim()) open.length = 0;
      result.push(node);
      continue;
    }
    const tagName = /^\s*\(?\w+[.)]/.test(takeMarker(node) ?? "") ? "ol" : "ul";
    const depth = Math.min(Number(level), open.length + 1);
    open.length = Math.min(open.length, open[depth - 1]?.tagName === tagName ? depth : depth - 1);
    if (open.length < depth) {
      const list = element(tagName);
      ((open.at(-1)?.children.at(-1) as Element | undefined)?.children ?? result).push(list);
      open.push(list);
    }
    open.at(-1)?.children.push(element("li", node.children));
  }
  return result;
}
