import type { Span } from "./positions";

/** The stretches of a text that are fenced code, with their fences. */
export function fencedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let open: { start: number; fence: string } | undefined;
  for (const { 0: line, 1: fence = "", 2: rest = "", index } of text.matchAll(/^[ \t]{0,12}(`{3,}|~{3,})(.*)/gm)) {
    if (!open) open = rest.includes("`") ? undefined : { start: index, fence };
    else if (fence.startsWith(open.fence) && !rest.trim()) {
      spans.push({ start: open.start, end: index + line.length });
      open = undefined;
    }
  }
  return open ? [...spans, { start: open.start, end: text.length }] : spans;
}

/** Changes the prose of a text in one way and its fenced code in another. */
export function mapProseAndCode(
  text: string,
  inProse: (part: string) => string,
  inCode: (part: string) => string,
): string {
  let [result, done] = ["", 0];
  for (const { start, end } of fencedSpans(text)) {
    result += inProse(text.slice(done, start)) + inCode(text.slice(start, end));
    done = end;
  }
  return result + inProse(text.slice(done));
}

/** With spaces in place of fenced code, so that offsets still hold. */
export function proseOnly(text: string): string {
  return mapProseAndCode(
    text,
    (prose) => prose,
    (code) => code.replace(/[^\r\n]/g, " "),
  );
}
