import { bytesOf, type Content, pictureOf } from "../files/content";
import { Refusal } from "../files/refusal";
import { capacity } from "../spec/limits";
import type { Pixels } from "./pixels";
import { decodePng } from "./png";

/** Any picture with a browser's decoder; a PNG without one. */
export async function pixelsOf(
  content: Content,
  decodePicture?: (content: Content) => Promise<Pixels>,
): Promise<Pixels> {
  if (decodePicture) return decodePicture(content);
  const { width = 0, height = 0 } = pictureOf(content) ?? {};
  if (width * height > capacity.picturePixels) throw new Refusal("picture-too-large");
  const pixels = decodePng(await bytesOf(content));
  if (!pixels) throw new Refusal("not-a-picture");
  return pixels;
}
