import { isUnsafeName } from "../files/archive";
import { memoize } from "../files/memoize";
import { limits } from "../spec/limits";
import { isObject, type Json, type JsonObject, listAt, textAt, valueAt } from "../syntax/json";
import type { Connector } from "./connector";
import type { Plugin } from "./plugin";

export interface FileParameter {
  /** Property names from the top of the input; "[]" stands for the items of a list. */
  readonly path: readonly string[];
  readonly isList: boolean;
  /** The fewest files that it takes when it is given. */
  readonly least: number;
  /** Why Cowork does not see it as a file, if it does not. */
  readonly hiddenBy?: "reference" | "depth";
}

export interface Tool {
  readonly index: number;
  readonly entry: Json;
  readonly name: string;
  readonly inputSchema?: JsonObject;
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly fileParameters: readonly FileParameter[];
}

const toolsInObject = memoize((list: JsonObject): Tool[] =>
  listAt(list, ["tools"]).map((entry, index) => {
    const schema = valueAt(entry, ["inputSchema"]);
    const inputSchema = isObject(schema) ? schema : undefined;
    const hint = (key: string): boolean | undefined => {
      const value = valueAt(entry, ["annotations", key]);
      return typeof value === "boolean" ? value : undefined;
    };
    return {
      index,
      entry,
      name: textAt(entry, ["name"]) ?? `#${index + 1}`,
      inputSchema,
      readOnlyHint: hint("readOnlyHint"),
      destructiveHint: hint("destructiveHint"),
      fileParameters: inputSchema ? fileParametersOf(inputSchema) : [],
    };
  }),
);

/** The tools in the result of `tools/list`, which is also the shape of a tools file. */
export function toolsIn(list: Json | undefined): readonly Tool[] {
  return isObject(list) ? toolsInObject(list) : [];
}

/** A tool list from the forms in which people have one: a lone tool, a bare list or a whole JSON-RPC answer. */
export function asToolList(value: Json | undefined): JsonObject | undefined {
  const candidates = [valueAt(value, ["tools"]), valueAt(value, ["result", "tools"]), value ?? null, [value ?? null]];
  const tools = candidates.find(
    (list) => Array.isArray(list) && list.length > 0 && list.every((tool) => textAt(tool, ["name"])),
  );
  return tools === undefined ? undefined : { tools };
}

/** The list in the package if there is one, else the one that the user fetched or pasted for that address. */
export function toolListOf({ project }: Plugin, { tools, address }: Connector): Json | undefined {
  if (toolsIn(tools?.value).length > 0) return tools?.value;
  return project.notes?.toolLists?.find((noted) => noted.address === address)?.list;
}

export function toolsOfConnector(plugin: Plugin, connector: Connector): readonly Tool[] {
  return toolsIn(toolListOf(plugin, connector));
}

/** Cowork's rule for confirmation. A tool with neither hint counts as destructive. */
export function asksFirst({ readOnlyHint, destructiveHint }: Tool): boolean {
  return (
    readOnlyHint === false || destructiveHint === true || (readOnlyHint === undefined && destructiveHint === undefined)
  );
}

const isFile = (schema: Json | undefined): boolean => textAt(schema, ["contentEncoding"]) === "base64";

function fileParametersOf(inputSchema: JsonObject): FileParameter[] {
  const found: FileParameter[] = [];
  // Each definition is followed once: they can refer to each other, and to themselves.
  const followed = new Set<string>();
  const pending: { schema: Json | undefined; path: string[]; behindReference: boolean }[] = [
    { schema: inputSchema, path: [], behindReference: false },
  ];
  for (const { schema, path, behindReference } of pending) {
    if (!isObject(schema)) continue;
    const { items, properties, minItems, $ref } = schema;
    if (path.length > 0 && (isFile(schema) || isFile(items))) {
      const levelsBelowTop = path.filter((step) => step !== "[]").length - 1;
      const hiddenBy = behindReference ? "reference" : levelsBelowTop > limits.toolFileDepth ? "depth" : undefined;
      const isList = !isFile(schema);
      found.push({ path, isList, least: !isList ? 1 : typeof minItems === "number" ? minItems : 0, hiddenBy });
      continue;
    }
    if (typeof $ref === "string" && $ref.startsWith("#/") && !followed.has($ref)) {
      followed.add($ref);
      pending.push({ schema: valueAt(inputSchema, $ref.split("/").slice(1)), path, behindReference: true });
    }
    // Past this a path says nothing more, and copying it would cost more with each step.
    const below = (step: string): string[] => (path.length < 20 ? [...path, step] : path);
    if (isObject(items)) pending.push({ schema: items, path: below("[]"), behindReference });
    for (const [name, property] of Object.entries(isObject(properties) ? properties : {})) {
      pending.push({ schema: property, path: below(name), behindReference });
    }
  }
  return found;
}

/** What the confirmation dialog calls a tool. */
export function confirmationLabel({ entry, name }: Tool): string {
  return textAt(entry, ["annotations", "title"])?.trim() || name;
}

export function needsToolsFile({ manifest }: Plugin): boolean {
  return manifest?.manifestVersion === "1.28" || manifest?.manifestVersion === "1.27";
}

/** The manifest may, by mistake, name a file with another job, or a place outside the package. */
export function isToolsFilePath(path: string): boolean {
  return /^(?!skills\/|manifest\.json$).*\.json$/.test(path) && !isUnsafeName(path);
}
