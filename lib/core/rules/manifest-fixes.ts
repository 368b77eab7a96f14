import { setManifest } from "../edits/edit";
import { setManifestVersion } from "../edits/manifest-edits";
import type { Plugin } from "../plugin/plugin";
import { defaultManifestVersion } from "../spec/manifest-versions";
import { understoodAddress } from "../syntax/addresses";
import type { KeyPath } from "../syntax/json";
import { type Fix, safeFix, textFix } from "./fix";

export function isAddressPath(path: KeyPath): boolean {
  return /url$/i.test(String(path.at(-1)));
}

export function fillIn(path: KeyPath, initial = ""): Fix {
  return textFix("fillIn", { initial }, (text) => [
    setManifest(path, isAddressPath(path) ? understoodAddress(text) : text.trim()),
  ]);
}

export function setTo(path: KeyPath, value: string): Fix {
  return safeFix("setTo", () => [setManifest(path, value)], { value });
}

export const makeId: Fix = safeFix("makeId", ({ newId }) => [setManifest(["id"], newId())]);

export function moveToDefaultVersion(plugin: Plugin): Fix {
  return safeFix("moveToVersion", () => setManifestVersion(plugin, defaultManifestVersion), {
    version: defaultManifestVersion,
  });
}
