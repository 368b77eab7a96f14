import { png } from "./packages";
import { zipOf } from "./raw-zip";

const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (text, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}${run(text)}</w:p>`;
export const listItem = (text, level = 0) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>${run(text)}</w:p>`;
export const link = (text) => `<w:p><w:hyperlink r:id="link">${run(text)}</w:hyperlink></w:p>`;
export const picture = `<w:p><w:r><w:pict><v:shape><v:imagedata r:id="picture"/></v:shape></w:pict></w:r></w:p>`;

/** A cell is its text, or `[text, columns that it spans]`. */
export function table(rows) {
  const cell = ([text, span = 1]) => `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${paragraph(text)}</w:tc>`;
  return `<w:tbl>${rows.map((row) => `<w:tr>${row.map((one) => cell([one].flat())).join("")}</w:tr>`).join("")}</w:tbl>`;
}

export function wordFile(blocks) {
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const spaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${office}" xmlns:v="urn:schemas-microsoft-com:vml"`;
  const style = (id, name) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;
  const level = (number, format) => `<w:lvl w:ilvl="${number}"><w:numFmt w:val="${format}"/></w:lvl>`;
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>`,
    "word/document.xml": `<w:document ${spaces}><w:body>${blocks.join("")}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${spaces}>${style("Title", "Title")}${style("Heading2", "heading 2")}</w:styles>`,
    "word/numbering.xml": `<w:numbering ${spaces}><w:abstractNum w:abstractNumId="0">${level(0, "decimal")}${level(1, "bullet")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    "word/_rels/document.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="link" Type="${office}/hyperlink" Target="https://example.com/policy"/><Relationship Id="picture" Type="${office}/image" Target="media/a.png"/></Relationships>`,
    "word/media/a.png": png(8),
  });
}

export const procedure = wordFile([
  paragraph("Month-end close", "Title"),
  paragraph("Closes the books for a month and lists what is still open."),
  paragraph("Steps", "Heading2"),
  listItem("Reconcile the bank."),
  listItem("Include the card account.", 1),
  listItem("Post the accruals."),
  link("Our policy"),
  table([["Account", "Owner"], ["Bank", "Treasury"], [["Ask the controller", 2]]]),
  picture,
]);

/** One page. Each line is `[text, size]`. */
export function pdfFile(lines) {
  const text = lines
    .map(([words, size = 11], index) => `BT /F1 ${size} Tf 72 ${720 - index * 30} Td (${words}) Tj ET`)
    .join("\n");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
    `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>\n%%EOF`,
  );
}
