import { bytesOf, type Content, type FileTree } from "../core/files/content";
import { extensionOf } from "../core/files/paths";
import { readText } from "../core/files/read-content";
import { Refusal } from "../core/files/refusal";
import { capacity } from "../core/spec/limits";
import { withLineEnds } from "../core/syntax/positions";

export interface DocumentText {
  readonly markdown: string;
  /** By the name that the text gives each. */
  readonly pictures: FileTree;
  readonly picturesLeftOut: number;
  readonly pagesWithoutText?: number;
}

/** Each reader is large, and is loaded only for its own kind of file. */
export async function readDocument(name: string, content: Content): Promise<DocumentText> {
  if (content.size > capacity.documentBytes) throw new Refusal("document-too-large", name);
  const type = extensionOf(name);
  if (type === "pdf") return (await import("./read-pdf")).readPdf(name, await bytesOf(content));
  if (type.startsWith("doc")) {
    const bytes = await bytesOf(content);
    // Word keeps a protected .docx in the same container as an old .doc.
    const isOldContainer = bytes[0] === 0xd0 && bytes[1] === 0xcf;
    if (isOldContainer && new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage"))
      throw new Refusal("document-protected", name);
    if (isOldContainer || (type === "doc" && bytes[0] !== 0x50)) throw new Refusal("document-old-word", name);
    return (await import("./read-word")).readWord(name, bytes);
  }
  const text = await readText(content);
  if (text === undefined) throw new Refusal("document-not-utf8", name);
  const markdown = type.startsWith("htm")
    ? (await import("./html-to-markdown")).htmlToMarkdown(text)
    : text.replace(/^([ \t]*)[•◦▪・][ \t]*/gm, "$1- ");
  return { markdown: withLineEnds(markdown, "\n"), pictures: new Map(), picturesLeftOut: 0 };
}
