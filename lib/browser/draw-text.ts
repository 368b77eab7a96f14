import { Refusal } from "../core/files/refusal";
import type { Pixels } from "../core/pictures/pixels";

/** The first three characters of a text as a picture, in the computer's own font. */
export function pixelsOfText(text: string): Pixels {
  const letters = Array.from(
    new Intl.Segmenter().segment(text.replace(/\s/g, "").slice(0, 40)),
    ({ segment }) => segment,
  );
  const [width, height] = [560, 240];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Refusal("not-a-picture");
  Object.assign(context, {
    font: "700 160px 'Segoe UI', system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(letters.slice(0, 3).join(""), width / 2, height / 2, width);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
