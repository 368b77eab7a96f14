import { nameFromTitle } from "../spec/skill-names";
import { textAt } from "../syntax/json";
import type { Plugin } from "./plugin";

/** The start of a file name for a plugin, safe on every system and in every shell. */
export function fileStemOf({ name, manifest }: Plugin): string {
  const version = /^\d{1,9}(\.\d{1,9}){0,3}$/.exec(textAt(manifest, ["version"]) ?? "")?.[0];
  const words =
    nameFromTitle(name) ||
    name
      .normalize("NFC")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ||
    "plugin";
  return version ? `${words}-${version}` : words;
}
