import { getDocumentProxy } from "unpdf";
import { Refusal } from "../core/files/refusal";
import { capacity } from "../core/spec/limits";
import { type PdfLine, pdfLinesToMarkdown } from "./pdf-layout";
import type { DocumentText } from "./read-document";

export async function readPdf(name: string, bytes: Uint8Array): Promise<DocumentText> {
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error: Error) => {
    throw new Refusal(error.name === "PasswordException" ? "document-protected" : "document-unreadable", name);
  });
  try {
    if (pdf.numPages > capacity.documentPages) throw new Refusal("document-too-large", name);
    const lines: PdfLine[] = [];
    let pagesWithoutText = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const onPage = await linesOf(await pdf.getPage(number), number);
      if (onPage.length === 0) pagesWithoutText++;
      lines.push(...onPage);
    }
    if (lines.length === 0) throw new Refusal("document-scan", name);
    return { markdown: pdfLinesToMarkdown(lines), pictures: new Map(), picturesLeftOut: 0, pagesWithoutText };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

async function linesOf(page: Page, number: number): Promise<PdfLine[]> {
  const lines: PdfLine[] = [];
  for (const item of (await page.getTextContent()).items) {
    if (!("str" in item) || !item.str.trim()) continue;
    const [x = 0, y = 0] = item.transform.slice(4) as number[];
    const size = item.height || 10;
    const line = lines.at(-1);
    const last = line?.cells.at(-1);
    if (!line || !last || Math.abs(line.y - y) > size * 0.6)
      lines.push({ page: number, y, size, cells: [{ x, end: x + item.width, text: item.str }] });
    else if (x - last.end > size * 1.2) line.cells.push({ x, end: x + item.width, text: item.str });
    else
      Object.assign(last, {
        end: x + item.width,
        text: last.text + (x - last.end > size * 0.15 ? " " : "") + item.str,
      });
  }
  for (const { url, rect } of (await page.getAnnotations()) as { url?: string; rect: number[] }[]) {
    const [left = 0, bottom = 0, , top = 0] = rect;
    const cell = lines.find(({ y }) => y >= bottom - 2 && y <= top)?.cells.findLast(({ x }) => x <= left + 2);
    if (url && cell && !cell.text.includes(url.replace(/\/$/, ""))) cell.text += ` (${url})`;
  }
  return lines;
}
