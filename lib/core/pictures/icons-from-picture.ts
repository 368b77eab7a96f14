import type { Content } from "../files/content";
import { contentFromBytes } from "../files/read-content";
import { Refusal } from "../files/refusal";
import { type IconKind, iconSizes } from "../spec/limits";
import {
  type Box,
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
import { standInIcon } from "./stand-in-icons";

// The store asks for the symbol to stay within the middle 120 pixels.
const safeArea = 120;
const white: Rgba = [255, 255, 255, 255];
const charcoal: Rgba = [36, 36, 42, 255];

export function iconFromPicture(kind: IconKind, picture: Pixels): Content {
  const box = visibleBox(picture);
  if (!box) throw new Refusal("picture-blank");
  const pixels = kind === "color" ? colourIcon(picture, box) : outlineIcon(picture, box);
  return pixels ? contentFromBytes(`${kind}.png`, encodePng(pixels)) : standInIcon(kind, undefined);
}

export function iconsFromPicture(picture: Pixels): Record<IconKind, Content> {
  return { color: iconFromPicture("color", picture), outline: iconFromPicture("outline", picture) };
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

function colourIcon(picture: Pixels, box: Box): Pixels {
  const size = iconSizes.color;
  const ownBackground = isTile(picture, box) ? edgeColour(picture, box) : undefined;
  const isSquare = Math.abs(box.width - box.height) < box.width / 20;
  const inner = !ownBackground ? safeArea : isSquare ? size : size - 16;
  const fitted = fitIntoSquare(picture, box, size, inner);
  if (ownBackground && isSquare) return fitted;
  const background = ownBackground ?? (isPale(fitted) ? charcoal : white);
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
