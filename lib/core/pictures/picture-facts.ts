import { hasPngSignature } from "fast-png";
import { iconSizes } from "../spec/limits";
import { coloursIn, type Pixels } from "./pixels";
import { decodePng } from "./png";

export type OutlineStyle = "white-on-transparent" | "blank" | "opaque" | "tinted";

export interface PictureFacts {
  readonly format: "png" | "jpeg" | "gif" | "webp" | "bmp";
  /** Known for a PNG whose header can be read. */
  readonly width?: number;
  readonly height?: number;
  /** The rest is known only for a PNG of an icon's size. */
  readonly damaged?: boolean;
  readonly outlineStyle?: OutlineStyle;
  readonly standIn?: boolean;
}

/** Written into generated icons, so that they are still known for what they are after a round trip. */
export const standInMark = { Comment: "Stand-in icon" };

const signatures = [
  ["jpeg", /^\xff\xd8\xff/],
  ["gif", /^GIF8[79]a/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["bmp", /^BM.{4}\0{4}/s],
] as const;

/** Goes by the bytes, since a JPEG renamed to .png is a common icon fault. */
export function pictureFacts(bytes: Uint8Array): PictureFacts | undefined {
  if (hasPngSignature(bytes)) return pngFacts(bytes);
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  const format = signatures.find(([, pattern]) => pattern.test(head))?.[0];
  return format && { format };
}

function pngFacts(bytes: Uint8Array): PictureFacts {
  if (bytes.length < 24) return { format: "png", damaged: true };
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const size = { format: "png", width: header.getUint32(16), height: header.getUint32(20) } as const;
  const isIcon = size.width === size.height && Object.values<number>(iconSizes).includes(size.width);
  if (!isIcon) return size;
  const png = decodePng(bytes);
  if (!png) return { ...size, damaged: true };
  return {
    ...size,
    standIn: png.text.Comment === standInMark.Comment,
    ...(size.width === iconSizes.outline && { outlineStyle: outlineStyleOf(png) }),
  };
}

function outlineStyleOf(pixels: Pixels): OutlineStyle {
  const colours = [...coloursIn(pixels)];
  const visible = colours.filter(([, , , alpha]) => alpha > 0);
  if (visible.length === 0) return "blank";
  if (visible.length === colours.length) return "opaque";
  const allWhite = visible.every(([red, green, blue]) => red + green + blue === 3 * 255);
  return allWhite ? "white-on-transparent" : "tinted";
}
