import { type Content, pictureOf } from "../files/content";
import { freePath } from "../files/paths";
import { isHexColor, standInIcon } from "../pictures/stand-in-icons";
import type { Plugin } from "../plugin/plugin";
import { type IconKind, iconKinds } from "../spec/limits";
import { type ManifestVersion, schemaAddress } from "../spec/manifest-versions";
import { type Json, listAt, textAt, valueAt } from "../syntax/json";
import { type Edit, setManifest } from "./edit";

type ListKey = "agentSkills" | "agentConnectors";

export function appendEntry({ manifest }: Plugin, key: ListKey, entry: Json): Edit {
  const { length } = listAt(manifest, [key]);
  return length === 0 ? setManifest([key], [entry]) : setManifest([key, length], entry);
}

/** The list goes with its last entry, as if it had never been there. */
export function removeEntries({ manifest }: Plugin, key: ListKey, indexes: readonly number[]): Edit[] {
  if (indexes.length === 0) return [];
  if (indexes.length === listAt(manifest, [key]).length) return [setManifest([key], undefined)];
  if (indexes.length === 1) return indexes.map((index) => setManifest([key, index], undefined));
  const removed = new Set(indexes);
  return [
    setManifest(
      [key],
      listAt(manifest, [key]).filter((_, index) => !removed.has(index)),
    ),
  ];
}

export function setManifestVersion({ manifest }: Plugin, version: ManifestVersion): Edit[] {
  const edits = [setManifest(["$schema"], schemaAddress(version)), setManifest(["manifestVersion"], version)];
  if (version !== "devPreview") edits.push(setManifest(["packageName"], undefined));
  else if (valueAt(manifest, ["name", "full"]) === undefined) {
    edits.push(setManifest(["name", "full"], textAt(manifest, ["name", "short"])));
  }
  return edits;
}

/** A stand-in icon is drawn in the accent colour, so it follows. */
export function setAccentColor(plugin: Plugin, color: string): Edit[] {
  const redraw = isHexColor(color) && pictureOf(plugin.icons.color.content)?.standIn;
  return [
    setManifest(["accentColor"], color),
    ...(redraw ? setIcon(plugin, "color", standInIcon("color", color)) : []),
  ];
}

export function setIcons(plugin: Plugin, icons: Record<IconKind, Content>): Edit[] {
  return iconKinds.flatMap((kind) => setIcon(plugin, kind, icons[kind]));
}

/** Writes an icon where the manifest says, unless that name cannot hold a PNG of its own. */
export function setIcon({ icons, files }: Plugin, kind: IconKind, content: Content): Edit[] {
  const { path } = icons[kind];
  const shared = icons.color.path === icons.outline.path;
  if (path && !shared && /^(?!\.\.\/)[^\\:{}<>]+\.png$/i.test(path)) return [{ op: "write", file: path, content }];
  const file = freePath(`${kind}.png`, (candidate) => files.has(candidate));
  const replaced: Edit[] = path && !shared && pictureOf(files.get(path)) ? [{ op: "remove", file: path }] : [];
  return [...replaced, { op: "write", file, content }, setManifest(["icons", kind], file)];
}
