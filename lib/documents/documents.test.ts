import { expect, test } from "vitest";
import { readText } from "../core/files/read-content";
import { bodyOf } from "../core/plugin/skill";
import { converted } from "../testing/conversions";
import { listItem, paragraph, pdfFile, picture, procedure, wordFile } from "../testing/documents";
import { codesOf } from "../testing/findings";
import { noise, numbered } from "../testing/packages";
import { htmlToMarkdown } from "./html-to-markdown";

test("a Word file keeps its headings, nested steps, link, table and picture", async () => {
  const { plugin, project, fateOf } = await converted({
    "Close (final).docx": procedure,
    "Rates 2027.xlsx": noise(50),
  });
  const [skill] = plugin.skills;
  expect(skill).toMatchObject({
    name: "month-end-close",
    title: "Month-end close",
    description: "Closes the books for a month and lists what is still open.",
  });
  for (const part of [
    "## Steps",
    "1. Reconcile the bank.\n   - Include the card account.\n2. Post the accruals.",
    "[Our policy](https://example.com/policy)",
    "| Account | Owner |\n| - | - |\n| Bank | Treasury |\n| Ask the controller | |",
    "(assets/picture-1.png)",
  ])
    expect(bodyOf(skill)).toContain(part);
  expect(skill.companions.map(({ name }) => name)).toEqual(["assets/picture-1.png", "references/Rates 2027.xlsx"]);
  expect(fateOf("Close (final).docx")).toContain("picturesKept");
  expect(codesOf(project)).toEqual([]);
});

test("what does not fit in a skill moves to references, and no word is lost", async () => {
  const words = numbered(9_000, (number) => `word${number}x`);
  const blocks = numbered(
    30,
    (number) =>
      paragraph(`Part ${number}`, "Heading2") + paragraph(words.slice((number - 1) * 300, number * 300).join(" ")),
  );
  const { project } = await converted({ "manual.docx": wordFile([paragraph("Manual", "Title"), ...blocks]) });
  const kept = new Set((await Promise.all([...project.files.values()].map(readText))).join(" ").match(/word\d+x/g));
  expect([kept.size, codesOf(project)]).toEqual([words.length, []]);
});

test("a PDF's larger lines become headings", async () => {
  const { plugin } = await converted({
    "a.pdf": pdfFile([
      ["Leave requests", 20],
      ["Approves a request for leave, or says why not."],
      ["1. Check the balance."],
      ["2. Ask the manager."],
    ]),
  });
  expect(bodyOf(plugin.skills[0])).toBe(
    "# Leave requests\n\nApproves a request for leave, or says why not.\n\n1. Check the balance.\n2. Ask the manager.\n",
  );
});

test("text from Notepad reads as clean text does", async () => {
  const text = "Løn og ferie\n\nBeregner feriepenge.\n\n• Find lønnen\n";
  const skillOf = async (content) => (await converted({ "a.txt": content })).plugin.skills[0].document.text;
  expect(await skillOf(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"))).toBe(await skillOf(text));
  expect(await skillOf(text)).toContain("- Find lønnen");
});

const oldContainer = (text) => Buffer.concat([Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), Buffer.from(text, "utf16le")]);
test.each([
  ["document-scan", "a.pdf", pdfFile([])],
  ["document-scan", "a.docx", wordFile([picture])],
  ["document-old-word", "a.doc", oldContainer("WordDocument")],
  ["document-protected", "a.docx", oldContainer("EncryptedPackage")],
  ["document-unreadable", "a.docx", "not a zip"],
  ["document-unreadable", "a.pdf", "not a PDF"],
  ["document-empty", "a.txt", " \n"],
  ["document-not-utf8", "a.txt", Buffer.from("Løn", "latin1")],
])("%s for %s", (reason, name, content) => expect(converted({ [name]: content })).rejects.toMatchObject({ reason }));

test("Word's clipboard lists become lists, and nothing active comes through", () => {
  const item = (level, marker, text) =>
    `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">${marker}</span>${text}</p>`;
  const html = `<style>p{}</style><script>run()</script>${item(1, "1.", "One")}${item(2, "o", "Detail")}${item(1, "2.", "Two")}<p><a href="javascript:run()">領収書</a>を<b>「全部」</b>集める</p>`;
  expect(htmlToMarkdown(html)).toBe("1. One\n   - Detail\n2. Two\n\n領収書を**「全部」**集める\n");
});

test("numbers, fields and equations keep their meaning, and hidden text stays out", async () => {
  const run = (text, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const fraction =
    "<m:oMath xmlns:m='m'><m:f><m:num><m:r><m:t>a</m:t></m:r></m:num><m:den><m:r><m:t>b</m:t></m:r></m:den></m:f></m:oMath>";
  const line = `<w:p>${run("Up to 10")}${run("6", '<w:vertAlign w:val="superscript"/>')}<w:fldSimple w:instr="X">${run(" for Finance ")}</w:fldSimple>${fraction}${run("unseen", "<w:vanish/>")}</w:p>`;
  const { plugin } = await converted({
    "a.docx": wordFile([listItem("One"), listItem("Two"), line, listItem("Three")]),
  });
  expect(bodyOf(plugin.skills[0])).toBe("1. One\n2. Two\n\nUp to 10⁶ for Finance (a)/(b)\n\n3. Three\n");
});

test("a pasted table keeps its caption, and what the page hid or struck out is not plain text", () => {
  const html =
    '<table><caption>Rates</caption><tr><td>A</td></tr></table><p><span style="text-decoration:line-through">old</span><i style="display:none">x</i></p>';
  expect(htmlToMarkdown(html)).toBe("Rates\n\n| A |\n| - |\n\n~~old~~\n");
});
