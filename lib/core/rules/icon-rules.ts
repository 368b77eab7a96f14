import { setIcon } from "../edits/manifest-edits";
import { setManifest } from "../edits/edit";
import { pictureOf } from "../files/content";
import { baseName, clashKey } from "../files/paths";
import { iconFromPicture, resizedIcon } from "../pictures/icons-from-picture";
import { pixelsOf } from "../pictures/read-pixels";
import { standInIcon } from "../pictures/stand-in-icons";
import type { Icon, Plugin } from "../plugin/plugin";
import { type IconKind, iconKinds, iconSizes } from "../spec/limits";
import { textAt } from "../syntax/json";
import { type Fix, reviewedFix, safeFix } from "./fix";
import { inManifest, isUnreadable, ruleFor } from "./rule";

const iconRule = ruleFor<Icon & { kind: IconKind }>(
  ({ manifest, icons }) => (manifest ? iconKinds.map((kind) => ({ kind, ...icons[kind] })) : []),
  { needsManifest: true, argsOf: ({ kind, path = "" }) => ({ icon: kind, name: path, size: iconSizes[kind] }) },
);

function generate(plugin: Plugin, kind: IconKind, safe: boolean): Fix {
  const plan: Fix["plan"] = () => setIcon(plugin, kind, standInIcon(kind, textAt(plugin.manifest, ["accentColor"])));
  return { label: "generateIcon", safe, plan };
}

const iconMissing = iconRule({
  code: "icon-missing",
  severity: "error",
  basis: ["doc"],
  check: ({ kind, path, content }, plugin) => {
    if (content || isUnreadable(plugin, path ?? "")) return undefined;
    // Without `icons` at all, the first fix makes it and leaves the other icon to the second.
    const at = inManifest(...(plugin.manifest?.icons === undefined ? ["icons"] : ["icons", kind]));
    const wanted = clashKey(baseName(path || `${kind}.png`));
    const name = [...plugin.files].find(
      ([file, found]) => clashKey(baseName(file)) === wanted && pictureOf(found),
    )?.[0];
    const point = name === undefined ? [] : [safeFix("pointAt", () => [setManifest(["icons", kind], name)], { name })];
    return { at, fixes: [...point, generate(plugin, kind, true)] };
  },
});

const iconNotPng = iconRule({
  code: "icon-not-png",
  severity: "error",
  basis: ["doc"],
  check: ({ kind, path, content }, plugin) => {
    const picture = pictureOf(content);
    if (!content || (picture?.format === "png" && !picture.damaged)) return undefined;
    const isPicture = picture ? !picture.damaged : /<svg[\s>]/.test(content.text ?? "") || /\.svg$/i.test(path ?? "");
    const convert = safeFix("convertToPng", async (tools) =>
      setIcon(
        plugin,
        kind,
        (kind === "color" ? resizedIcon : iconFromPicture)(kind, await pixelsOf(content, tools.decodePicture)),
      ),
    );
    return {
      at: { file: path },
      variant: isPicture ? "otherKind" : "damaged",
      fixes: [...(isPicture ? [convert] : []), generate(plugin, kind, content.size === 0)],
    };
  },
});

const iconSize = iconRule({
  code: "icon-size",
  severity: "error",
  basis: ["doc"],
  check: ({ kind, path, content }, plugin) => {
    const { format, damaged, width = 0, height = 0 } = pictureOf(content) ?? {};
    if (!content || format !== "png" || damaged || (width === iconSizes[kind] && height === width)) return undefined;
    const resize = safeFix("resizeIcon", async (tools) =>
      setIcon(plugin, kind, resizedIcon(kind, await pixelsOf(content, tools.decodePicture))),
    );
    const isTiny = Math.max(width, height) < 16;
    return {
      at: { file: path },
      args: { width, height },
      fixes: [...(isTiny ? [] : [resize]), generate(plugin, kind, isTiny)],
    };
  },
});

const iconOutlineStyle = iconRule({
  code: "icon-outline-style",
  severity: "warning",
  basis: ["teams"],
  check: ({ kind, path, content }, plugin) => {
    const style = pictureOf(content)?.outlineStyle;
    if (kind !== "outline" || !content || !style || style === "white-on-transparent") return undefined;
    const redraw = reviewedFix("redrawOutline", async (tools) =>
      setIcon(plugin, kind, iconFromPicture(kind, await pixelsOf(content, tools.decodePicture))),
    );
    return {
      at: { file: path },
      variant: style,
      fixes: [...(style === "blank" ? [] : [redraw]), generate(plugin, kind, false)],
    };
  },
});

export const iconRules = [iconMissing, iconNotPng, iconSize, iconOutlineStyle];
