import type { Content } from "../files/content";
import { contentFromBytes } from "../files/read-content";
import { Refusal } from "../files/refusal";
import { type IconKind, iconSafeArea, iconSizes } from "../spec/limits";
import {
  type Box,
  colourFromHex,
  coloursIn,
  fitIntoSquare,
  lightness,
  over,
  paint,
  pixelAt,
  type Pixels,
  type Rgba,
  visibleBox,
} from "./pixels";
import { encodePng } from "./png";
import { inkOn, standInIcon } from "./stand-in-icons";

const white: Rgba = [255, 255, 255, 255];
const charcoal: Rgba = [36, 36, 42, 255];

/** How a logo sits on the colour icon. What is not given is chosen to suit the picture. */
export interface LogoFit {
  readonly size?: number;
  readonly ground?: string;
}

export function iconFromPicture(kind: IconKind, picture: Pixels, fit: LogoFit = {}): Content {
  const box = visibleBox(picture);
  if (!box) throw new Refusal("picture-blank");
  const pixels = kind === "color" ? colourIcon(picture, box, fit) : outlineIcon(picture, box);
  return pixels ? contentFromBytes(`${kind}.png`, encodePng(pixels)) : standInIcon(kind, undefined);
}

export function iconsFromPicture(picture: Pixels, fit?: LogoFit): Record<IconKind, Content> {
  return { color: iconFromPicture("color", picture, fit), outline: iconFromPicture("outline", picture) };
}

/** Only the symbol's shape counts: it is drawn in white, or in dark on a pale colour. */
export function iconsFromSymbol(symbol: Pixels, colour: string): Record<IconKind, Content> {
  const box = visibleBox(symbol);
  if (!box) throw new Refusal("picture-blank");
  const drawn = (kind: IconKind, inner: number, colourOf: (alpha: number) => Rgba): Content => {
    const size = iconSizes[kind];
    const shape = fitIntoSquare(symbol, box, size, inner);
    return contentFromBytes(`${kind}.png`, encodePng(paint(size, size, (x, y) => colourOf(pixelAt(shape, x, y)[3]))));
  };
  return {
    color: drawn("color", iconSafeArea - 8, inkOn(colour)),
    outline: drawn("outline", iconSizes.outline - 2, (alpha) => [255, 255, 255, alpha]),
  };
}

/** A colour icon that is a plain symbol on `from`, now on `to`. Undefined for any other, such as a logo. */
export function recolouredIcon(icon: Pixels, from: string, to: string): Content | undefined {
  const [before, after] = [inkOn(from), inkOn(to)];
  const [ground, ink] = [before(0), before(255)];
  const [channel = 0] = ([0, 1, 2] as const).toSorted(
    (a, b) => Math.abs(ink[b] - ground[b]) - Math.abs(ink[a] - ground[a]),
  );
  const coverageOf = (colour: Rgba): number =>
    Math.min(255, Math.max(0, (255 * (colour[channel] - ground[channel])) / (ink[channel] - ground[channel])));
  const isPlain = (colour: Rgba): boolean =>
    before(coverageOf(colour)).every((value, index) => Math.abs(value - (colour[index] ?? 0)) <= 3);
  if (coverageOf(pixelAt(icon, 0, 0)) > 0 || ![...coloursIn(icon)].every(isPlain)) return undefined;
  return contentFromBytes(
    "color.png",
    encodePng(paint(icon.width, icon.height, (x, y) => after(coverageOf(pixelAt(icon, x, y))))),
  );
}

/** The same picture at an icon's size, with nothing redrawn. */
export function resizedIcon(kind: IconKind, picture: Pixels): Content {
  const pixels = fitIntoSquare(picture, { ...picture, x: 0, y: 0 }, iconSizes[kind]);
  return contentFromBytes(`${kind}.png`, encodePng(pixels));
}

/** A tile brings its own background: a photo, a square logo, a round badge. */
function isTile(picture: Pixels, box: Box): boolean {
  let opaque = 0;
  for (const [, , , alpha] of coloursIn(picture)) if (alpha > 127) opaque++;
  return opaque / (box.width * box.height) > 0.75;
}

const isSquare = ({ width, height }: Box): boolean => Math.abs(width - height) < width / 20;

/** How many of the colour icon's pixels a picture spans, unless the user says otherwise. */
export function suitedSize(picture: Pixels): number {
  const box = visibleBox(picture);
  return !box || !isTile(picture, box) ? iconSafeArea : iconSizes.color - (isSquare(box) ? 0 : 16);
}

function colourIcon(picture: Pixels, box: Box, fit: LogoFit): Pixels {
  const size = iconSizes.color;
  const ownBackground = isTile(picture, box) ? edgeColour(picture, box) : undefined;
  const inner = fit.size ?? suitedSize(picture);
  const fitted = fitIntoSquare(picture, box, size, inner);
  if (ownBackground && isSquare(box) && inner === size && !fit.ground) return fitted;
  const background = (fit.ground ? colourFromHex(fit.ground) : ownBackground) ?? (isPale(fitted) ? charcoal : white);
  return paint(size, size, (x, y) => over(pixelAt(fitted, x, y), background));
}

function isPale(picture: Pixels): boolean {
  let balance = 0;
  for (const colour of coloursIn(picture)) balance += colour[3] * (lightness(colour) - 0.85);
  return balance > 0;
}

/** White on transparent. Undefined when the picture is one flat colour, and so has no shape. */
function outlineIcon(picture: Pixels, box: Box): Pixels | undefined {
  const hasTransparency = box.width < picture.width || pixelAt(picture, box.x, box.y)[3] < 128;
  const symbol = isTile(picture, box) ? symbolOnTile(picture, box) : undefined;
  const shape = symbol && visibleBox(symbol) ? symbol : hasTransparency || !symbol ? picture : undefined;
  const shapeBox = shape && visibleBox(shape);
  if (!shape || !shapeBox) return undefined;
  const size = iconSizes.outline;
  const fitted = fitIntoSquare(shape, shapeBox, size, size - 2);
  return paint(size, size, (x, y) => [255, 255, 255, pixelAt(fitted, x, y)[3]]);
}

/** Whatever differs from the tile's background, less the noise of JPEG. */
function symbolOnTile(picture: Pixels, box: Box): Pixels {
  const background = edgeColour(picture, box);
  return paint(picture.width, picture.height, (x, y) => {
    const colour = pixelAt(picture, x, y);
    const distance = Math.hypot(...([0, 1, 2] as const).map((c) => colour[c] - background[c]));
    return [255, 255, 255, colour[3] < 250 ? 0 : (distance - 48) * 4];
  });
}

/** The median of the first solid pixels met from the left and from the right. */
function edgeColour(picture: Pixels, box: Box): Rgba {
  const edge: Rgba[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    const row = Array.from({ length: box.width }, (_, x) => pixelAt(picture, box.x + x, y));
    const solid = row.filter(([, , , alpha]) => alpha >= 250);
    edge.push(...solid.slice(0, 1), ...solid.slice(-1));
  }
  return edge.sort((a, b) => lightness(a) - lightness(b))[edge.length >> 1] ?? white;
}
