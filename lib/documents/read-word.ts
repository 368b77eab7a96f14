import JSZip from "jszip";
import mammoth from "mammoth";
import { contentFromBytes } from "../core/files/read-content";
import { Refusal } from "../core/files/refusal";
import { capacity, limits } from "../core/spec/limits";
import { zipSource } from "../zip/read-zip";
import { htmlToMarkdown } from "./html-to-markdown";
import type { DocumentText } from "./read-document";
import { readableWordXml, withListNumbers } from "./word-xml";

const pictureTypes = new Map([
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/gif", "gif"],
]);
// Half of what a skill holds, which leaves room for the text that moves out and for the user's own files.
const [mostPictures, mostPictureBytes] = [limits.companions / 2, limits.companionTotalBytes / 2];

export async function readWord(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<DocumentText> {
  const unreadable = (): never => {
    throw new Refusal("document-unreadable", name);
  };
  // A small zip can unpack to anything, and the library would try.
  const { entries } = await zipSource(new Blob([bytes])).catch(unreadable);
  const parts = entries.filter((entry) => entry.kind === "file").filter((entry) => /\.(xml|rels)$/.test(entry.name));
  if (parts.reduce((sum, { size }) => sum + size, 0) > capacity.documentBytes)
    throw new Refusal("document-too-large", name);
  for (const part of parts) await part.read();
  const zip = await JSZip.loadAsync(bytes).catch(unreadable);
  for (const part of zip.file(/^word\/(document\d*|footnotes|endnotes)\.xml$/)) {
    zip.file(part.name, readableWordXml(await part.async("string").catch(unreadable)), { compression: "STORE" });
  }
  const readable = await zip.generateAsync({ type: "arraybuffer", compression: "DEFLATE" }).catch(unreadable);

  const pictures = new Map<string, ReturnType<typeof contentFromBytes>>();
  let [picturesLeftOut, pictureBytes] = [0, 0];
  const convertImage = mammoth.images.imgElement(async (image) => {
    const type = pictureTypes.get(image.contentType);
    const data =
      type && pictures.size < mostPictures ? await image.readAsArrayBuffer().catch(() => undefined) : undefined;
    if (!data || pictures.size >= mostPictures || pictureBytes + data.byteLength > mostPictureBytes) {
      picturesLeftOut++;
      return { src: "" };
    }
    const src = `assets/picture-${pictures.size + 1}.${type}`;
    pictures.set(src, contentFromBytes(src, new Uint8Array(data)));
    pictureBytes += data.byteLength;
    return { src };
  });
  // Its browser build reads the first key, and its Node build the second.
  const input = { arrayBuffer: readable, buffer: new Uint8Array(readable) as Buffer };
  const styleMap = ["p[style-name='Title'] => h1:fresh", "p[style-name='Subtitle'] => p:fresh"];
  const { value } = await mammoth
    .convertToHtml(input, { convertImage, styleMap, includeEmbeddedStyleMap: false })
    .catch(unreadable);
  return {
    markdown: htmlToMarkdown(withListNumbers(value).replace(/ <a href="#(foot|end)note-ref-\d+">↑<\/a>/g, "")),
    pictures,
    picturesLeftOut,
  };
}
