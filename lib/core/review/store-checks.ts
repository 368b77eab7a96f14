import { bytesOf, pictureOf } from "../files/content";
import { pixelAt, type Pixels } from "../pictures/pixels";
import { decodePng } from "../pictures/png";
import type { Plugin } from "../plugin/plugin";
import { iconKinds, iconSafeArea, iconSizes } from "../spec/limits";
import { hostsIn } from "../syntax/hosts";
import { textAt } from "../syntax/json";
import { wordsOf } from "../syntax/words";

export type StoreCheck = "version" | "ownIcons" | "safeArea" | "name" | "length" | "shortDescription";

const microsoftNames =
  /\b(microsoft|copilot|cowork|teams|outlook|sharepoint|onedrive|onenote|powerpoint|excel|azure|dynamics|office|windows|m365|ms)\b/i;

/** Whether all outside the middle of the icon is its background. */
function keepsToSafeArea(pixels: Pixels): boolean {
  const margin = (iconSizes.color - iconSafeArea) / 2;
  const isOutside = (at: number): boolean => at < margin - 1 || at > iconSizes.color - margin;
  const ground = pixelAt(pixels, iconSizes.color / 2, 2);
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      const colour = pixelAt(pixels, x, y);
      const differs =
        colour[3] > 127 &&
        (ground[3] <= 127 || Math.hypot(...([0, 1, 2] as const).map((c) => colour[c] - ground[c])) > 90);
      if (differs && (isOutside(x) || isOutside(y))) return false;
    }
  }
  return true;
}

/** What the public store asks beyond a package that uploads. */
export async function storeChecks({ manifest, icons }: Plugin): Promise<Record<StoreCheck, boolean>> {
  const text = (...path: string[]): string => textAt(manifest, path) ?? "";
  const pixels = icons.color.content && decodePng(await bytesOf(icons.color.content));
  return {
    version: text("manifestVersion") !== "devPreview",
    ownIcons: iconKinds.every((kind) => !pictureOf(icons[kind].content)?.standIn),
    safeArea: pixels !== undefined && keepsToSafeArea(pixels),
    name: !microsoftNames.test(`${text("name", "short")} ${text("name", "full")}`),
    length: wordsOf(text("description", "full")).length <= 500,
    shortDescription:
      hostsIn(text("description", "short")).size === 0 &&
      !/www\.|\p{Emoji_Presentation}|\uFE0F/u.test(text("description", "short")),
  };
}
