import type { Content } from "../files/content";
import { contentFromBytes } from "../files/read-content";
import { type IconKind, iconSizes } from "../spec/limits";
import { standInMark } from "./picture-facts";
import { colourFromHex, lightness, over, paint, type Pixels, type Rgba } from "./pixels";
import { encodePng } from "./png";

export const defaultAccentColor = "#4F46E5";

export function isHexColor(text: string | undefined): text is string {
  return /^#[\da-f]{6}$/i.test(text ?? "");
}

/** Distance to a jigsaw piece that spans -1 to 1: negative inside it. */
function distanceToPiece(x: number, y: number): number {
  const circle = (cx: number, cy: number, radius: number): number => Math.sqrt((x - cx) ** 2 + (y - cy) ** 2) - radius;
  const [dx, dy] = [Math.abs(x + 0.23) - 0.61, Math.abs(y - 0.23) - 0.61];
  const body = Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - 0.16;
  const withKnobs = Math.min(body, circle(-0.23, -0.7, 0.3), circle(0.7, 0.23, 0.3));
  return Math.max(withKnobs, -circle(-0.84, 0.23, 0.28), -circle(-0.23, 0.84, 0.28));
}

function pieceCoverage(size: number, radius: number): (x: number, y: number) => number {
  const unit = (pixel: number): number => (pixel + 0.5 - size / 2) / radius;
  const isAround = (pixel: number): boolean => Math.abs(unit(pixel)) > 1.1;
  return (x, y) =>
    isAround(x) || isAround(y) ? 0 : 255 * Math.min(1, Math.max(0, 0.5 - distanceToPiece(unit(x), unit(y)) * radius));
}

/** The colour of a pixel that is partly covered by a symbol which stands out from this ground. */
export function inkOn(colour: string): (coverage: number) => Rgba {
  const ground = colourFromHex(colour);
  const ink = lightness(ground) > 0.7 ? 32 : 255;
  return (coverage) => over([ink, ink, ink, coverage], ground);
}

function standInPixels(kind: IconKind, accentColor: string): Pixels {
  const size = iconSizes[kind];
  if (kind === "outline") {
    const coverage = pieceCoverage(size, 15);
    return paint(size, size, (x, y) => [255, 255, 255, coverage(x, y)]);
  }
  const inked = inkOn(accentColor);
  const coverage = pieceCoverage(size, 50);
  return paint(size, size, (x, y) => inked(coverage(x, y)));
}

// A marketplace asks for these hundreds of times.
const inDefaultColor: Partial<Record<IconKind, Content>> = {};

export function standInIcon(kind: IconKind, accentColor: string | undefined): Content {
  const colour = isHexColor(accentColor) ? accentColor : defaultAccentColor;
  const draw = (): Content => contentFromBytes(`${kind}.png`, encodePng(standInPixels(kind, colour), standInMark));
  return colour === defaultAccentColor ? (inDefaultColor[kind] ??= draw()) : draw();
}
