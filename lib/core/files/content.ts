import type { PictureFacts } from "../pictures/picture-facts";
import type { TextScan } from "../syntax/text-scan";

export type TextEncoding = "utf-8" | "utf-8-bom" | "utf-16";

/** A file whose bytes are exactly the UTF-8 of its text. */
export interface TextContent {
  readonly kind: "text";
  readonly text: string;
  readonly size: number;
  /** Present when the text was read from a file; typed text is scanned when it is checked. */
  readonly scan?: TextScan;
}

/** A handle to bytes, with the facts that rules need, worked out once on entry. */
export interface StoredContent {
  readonly kind: "stored";
  readonly blob: Blob;
  readonly size: number;
  /** Present when the bytes are text. */
  readonly encoding?: TextEncoding;
  /** Present when the text is small or is parsed. The blob keeps the original until an edit. */
  readonly text?: string;
  readonly scan?: TextScan;
  readonly picture?: PictureFacts;
}

export type Content = TextContent | StoredContent;

/** May hold names that Cowork refuses, or they could not be shown and fixed. */
export type FileTree = ReadonlyMap<string, Content>;

export function textContent(text: string): TextContent {
  return { kind: "text", text, size: new TextEncoder().encode(text).length };
}

export function isText(content: Content): boolean {
  return content.kind === "text" || content.encoding !== undefined;
}

export function pictureOf(content: Content | undefined): PictureFacts | undefined {
  return content?.kind === "stored" ? content.picture : undefined;
}

export function pictureBlobOf(content: Content | undefined): Blob | undefined {
  return content?.kind === "stored" && content.picture && !content.picture.damaged ? content.blob : undefined;
}

export async function bytesOf(content: Content): Promise<Uint8Array<ArrayBuffer>> {
  return content.kind === "text"
    ? new TextEncoder().encode(content.text)
    : new Uint8Array(await content.blob.arrayBuffer());
}

export function blobOf(content: Content, type = "application/octet-stream"): Blob {
  return new Blob([content.kind === "text" ? content.text : content.blob], { type });
}

export function totalSize(contents: Iterable<Content>): number {
  let total = 0;
  for (const { size } of contents) total += size;
  return total;
}

/** Whether two trees hold the very same contents, as a project and a version of it do until an edit. */
export function sameFiles(a: FileTree, b: FileTree): boolean {
  return a.size === b.size && [...a].every(([path, content]) => b.get(path) === content);
}
