import { expect, test } from "vitest";
import { renderMarkdown } from "./render-markdown";

test("nothing in a text can run or load", () => {
  const html = renderMarkdown(
    '<script>a()</script>\n\n<img src=x onerror=a()> ![p](https://example.com/p.png) [a](javascript:a()) [b](data:text/html,x) [c](https://example.com/"onclick="a())',
  ).join("");
  expect(html).not.toMatch(/<(script|img)|href="(?!https:)|"onclick/);
  expect(html).toContain("&lt;script&gt;");
  expect(html).toContain('rel="noopener noreferrer"');
});

test.each([
  "[note]: # (hidden words)",
  "| a |\n| - |\n| b | hidden words |",
  "```text hidden words\n```",
  '[a](https://example.com "hidden words")',
])("nothing is left unshown in %j", (text) => {
  expect(
    renderMarkdown(text)
      .join("")
      .replace(/<[^>]*>/g, ""),
  ).toContain("hidden words");
});
