import { convertIndexedToRgb, decode, type DecodedPng, encode } from "fast-png";
import { paint, type Pixels, type Rgba } from "./pixels";

export function encodePng({ width, height, data }: Pixels, text?: Record<string, string>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(encode({ width, height, data, channels: 4, depth: 8, text }));
}

/** Undefined for a damaged file. */
export function decodePng(bytes: Uint8Array): (Pixels & { text: Record<string, string> }) | undefined {
  try {
    const png = decode(bytes);
    const { width, height, text } = png;
    const isPlain = png.channels === 4 && png.depth === 8;
    return {
      width,
      height,
      text,
      data: isPlain ? new Uint8ClampedArray(png.data) : paint(width, height, colourReader(png)).data,
    };
  } catch {
    return undefined;
  }
}

/** The library hands over samples as they are stored: indexed, grey or colour, 1 to 16 bits. */
function colourReader(png: DecodedPng): (x: number, y: number) => Rgba {
  const { width, palette, transparency } = png;
  const indexed = palette && png.channels === 1;
  const data = indexed ? convertIndexedToRgb(png) : png.data;
  const depth = indexed ? 8 : png.depth;
  const channels = indexed ? (palette[0]?.length ?? 3) : png.channels;
  const most = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);

  return (x, y) => {
    const sample = (channel: number): number =>
      depth >= 8
        ? (data[(y * width + x) * channels + channel] ?? 0)
        : ((data[y * rowBytes + ((x * depth) >> 3)] ?? 0) >> (8 - depth - ((x * depth) & 7))) & most;
    const scaled = (channel: number): number => (sample(channel) * 255) / most;
    const keyedOut = transparency?.every((value, channel) => sample(channel) === value);
    const alpha = channels % 2 === 0 ? scaled(channels - 1) : keyedOut ? 0 : 255;
    return channels < 3 ? [scaled(0), scaled(0), scaled(0), alpha] : [scaled(0), scaled(1), scaled(2), alpha];
  };
}
