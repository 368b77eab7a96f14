import { expect, test } from "vitest";
import { formatted } from "./formatting";

/** The selection is written between ‹ and ›. */
function press(format, marked) {
  const [start, end] = [marked.indexOf("‹"), marked.indexOf("›") - 1];
  const { text, selection } = formatted(marked.replace(/[‹›]/g, ""), { start, end }, format, ["A", "B"]);
  return `${text.slice(0, selection.start)}‹${text.slice(selection.start, selection.end)}›${text.slice(selection.end)}`;
}

test.each([
  ["bold", "a ‹word ›b", "a **‹word›** b"],
  ["bold", "a **‹word›** b", "a ‹word› b"],
  ["heading", "one\ntw‹›o", "one\n## two‹›"],
  ["numbers", "‹- a\n\nb\n›c", "‹1. a\n\n2. b›\nc"],
  ["bullets", "‹- a\n- b›", "‹a\nb›"],
  ["table", "text‹›", "text\n\n| ‹A› | B |\n| --- | --- |\n|  |  |\n"],
])("%s on %j", (format, before, after) => expect(press(format, before)).toBe(after));
