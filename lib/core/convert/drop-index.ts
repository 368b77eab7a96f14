import type { FileTree } from "../files/content";
import { comparePaths, isLitter, joinPath, normalPath } from "../files/paths";
import { isObject, type Json, type JsonObject, parseJson, valueAt } from "../syntax/json";
import { repairJson } from "../syntax/repair-json";

/** Look-ups in a drop that cost what they return, however many plugins it holds. */
export class DropIndex {
  /** Sorted, without litter and installed libraries. */
  readonly paths: readonly string[];

  constructor(readonly files: FileTree) {
    this.paths = [...files.keys()]
      .filter((path) => !isLitter(path) && !/(^|\/)node_modules\//.test(path))
      .sort(comparePaths);
  }

  under(folder: string): readonly string[] {
    // "0" is the character after "/".
    return folder ? this.paths.slice(this.firstFrom(`${folder}/`), this.firstFrom(`${folder}0`)) : this.paths;
  }

  private firstFrom(path: string): number {
    let [low, high] = [0, this.paths.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.paths[middle] ?? "") < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Comments and trailing commas are forgiven. Undefined if the file is missing or has no one reading. */
  object(path: string): JsonObject | undefined {
    const text = this.files.get(path)?.text;
    const value = text === undefined ? undefined : parseJson(repairJson(text) ?? text).value;
    return isObject(value) ? value : undefined;
  }
}

/** The paths that a manifest key gives as one path, a list, or `{paths}`, from the plugin's root. */
export function declaredPaths(root: string, value: Json | undefined): string[] {
  return [valueAt(value, ["paths"]) ?? value]
    .flat()
    .flatMap((path) => (typeof path === "string" ? [resolved(root, path)] : []));
}

export function resolved(root: string, path: string): string {
  return normalPath(
    joinPath(
      root,
      path
        .replace(/^\$\{\w*PLUGIN_ROOT}/, ".")
        .replaceAll("\\", "/")
        .replace(/\/\*+$/, ""),
    ),
  );
}
