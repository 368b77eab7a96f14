import { Refusal } from "../core/files/refusal";
import type { Pixels } from "../core/pictures/pixels";
import { capacity } from "../core/spec/limits";

/** Any picture that the browser can show, scaled down to at most `longestSide`. */
export async function decodePicture(picture: Blob, longestSide: number): Promise<Pixels> {
  if (picture.size > capacity.pictureBytes) throw new Refusal("picture-too-large");
  const source = await createImageBitmap(picture).catch(() => vectorImage(picture));
  const isVector = source instanceof HTMLImageElement;
  const [ownWidth, ownHeight] = [source.width || longestSide, source.height || longestSide];
  const scale = Math.min(isVector ? Infinity : 1, longestSide / Math.max(ownWidth, ownHeight));
  const [width, height] = [Math.max(1, Math.round(ownWidth * scale)), Math.max(1, Math.round(ownHeight * scale))];
  const scaled = isVector
    ? source
    : await createImageBitmap(source, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Refusal("not-a-picture");
  context.drawImage(scaled, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** As an image, an SVG runs no script and loads nothing. A data address, unlike a blob's, has no origin to borrow. */
async function vectorImage(picture: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await picture.text())}`;
  await image.decode().catch(() => {
    throw new Refusal("not-a-picture");
  });
  return image;
}

/** One of the page's own SVG symbols. */
export function decodeSymbol(symbol: Element): Promise<Pixels> {
  return decodePicture(new Blob([new XMLSerializer().serializeToString(symbol)]), 256);
}
