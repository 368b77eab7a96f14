import { clashKey, freePath } from "../files/paths";
import { nameFromTitle } from "../spec/skill-names";
import { textAt } from "../syntax/json";
import type { Plugin } from "./plugin";

function wordsOf({ name }: Plugin): string {
  return (
    nameFromTitle(name) ||
    name
      .normalize("NFC")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60)
      .toWellFormed() ||
    "plugin"
  );
}

/** Distinct names for the zips of several plugins. They hold no version, so that a script can count on them. */
export function zipNamesOf(plugins: readonly Plugin[]): string[] {
  const taken = new Set<string>();
  return plugins.map((plugin) => {
    const name = freePath(`${wordsOf(plugin)}.zip`, (candidate) => taken.has(clashKey(candidate)));
    taken.add(clashKey(name));
    return name;
  });
}

/** The start of a file name for a plugin, safe on every system and in every shell. */
export function fileStemOf(plugin: Plugin): string {
  const version = /^\d{1,9}(\.\d{1,9}){0,3}$/.exec(textAt(plugin.manifest, ["version"]) ?? "")?.[0];
  return version ? `${wordsOf(plugin)}-${version}` : wordsOf(plugin);
}
