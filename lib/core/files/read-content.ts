import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { pictureFacts } from "../pictures/picture-facts";
import { capacity } from "../spec/limits";
import { scanText } from "../syntax/text-scan";
import { bytesOf, type Content, isText, type TextEncoding } from "./content";

// Longer text stays in its blob: a hundred megabytes of strings would freeze the page.
const heldTextBytes = 64 * 1024;

const alwaysParsed = /(^|\/)(skill\.md|manifest\.json|plugin\.json|marketplace\.json|\.?mcp\.json)$/i;

export function contentFromBytes(
  path: string,
  bytes: Uint8Array<ArrayBuffer>,
  isParsed = alwaysParsed.test(path),
): Content {
  const size = bytes.length;
  const picture = pictureFacts(bytes);
  const text = picture ? undefined : decodeText(bytes);
  if (text === undefined) {
    // Text in some other encoding, such as Excel's CSV, cannot be shown. Keys and addresses are ASCII, and are still found.
    const isOtherText = !picture && !/\.pdf$/i.test(path) && !bytes.subarray(0, 8_000).includes(0);
    return {
      kind: "stored",
      blob: new Blob([bytes]),
      size,
      ...(picture && { picture }),
      ...(isOtherText && { scan: scanText(new TextDecoder().decode(bytes)) }),
    };
  }
  const encoding = encodingOf(bytes);
  const held = size <= heldTextBytes || (isParsed && size <= capacity.parsedFileBytes);
  const scan = scanText(text);
  if (held && encoding === "utf-8") return { kind: "text", text, size, scan };
  return { kind: "stored", blob: new Blob([bytes]), size, encoding, scan, ...(held && { text }) };
}

export async function readText(content: Content): Promise<string | undefined> {
  return content.text ?? (isText(content) ? decodeText(await bytesOf(content)) : undefined);
}

function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function encodingOf(bytes: Uint8Array): TextEncoding {
  const mark = getBOMEncoding(bytes);
  return mark === null ? "utf-8" : mark === "utf-8" ? "utf-8-bom" : "utf-16";
}
