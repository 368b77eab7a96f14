import { isObject, type Json, type JsonObject, listAt, textAt, valueAt } from "../syntax/json";
import type { FileParameter, Tool } from "./tools";

export const attachmentsParameter = "direct_attachment_file_paths";

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly isRequired: boolean;
  readonly description?: string;
  readonly file?: FileParameter;
}

/** The parameters at the top of a tool's input. */
export function parametersOf({ inputSchema, fileParameters }: Tool): Parameter[] {
  const required = new Set(listAt(inputSchema, ["required"]));
  const files = new Map(fileParameters.flatMap((file) => (file.path.length === 1 ? [[file.path[0], file]] : [])));
  const { properties } = inputSchema ?? {};
  return Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => ({
    name,
    type: [valueAt(schema, ["type"])]
      .flat()
      .filter((type) => typeof type === "string")
      .join(" | "),
    isRequired: required.has(name),
    description: textAt(schema, ["description"]),
    file: files.get(name),
  }));
}

/** The input as Cowork offers it to the agent, which passes paths where the server wants content. */
export function inputAsAgentSees({ inputSchema, fileParameters }: Tool): JsonObject | undefined {
  const seen = fileParameters.filter(({ hiddenBy }) => !hiddenBy);
  if (!inputSchema || seen.length === 0) return inputSchema;
  const rewritten = structuredClone(inputSchema);
  for (const { path, isList } of seen.filter((file) => file.path.length > 1)) {
    const keys = path.flatMap((step) => (step === "[]" ? ["items"] : ["properties", step]));
    const schema = valueAt(rewritten, isList ? [...keys, "items"] : keys);
    if (!isObject(schema)) continue;
    delete schema.contentEncoding;
    delete schema.contentMediaType;
    Object.assign(schema, { type: "string", description: "The path of a file in the workspace." });
  }

  const atTop = seen.filter(({ path }) => path.length === 1);
  if (atTop.length === 0 || !isObject(rewritten.properties)) return rewritten;
  const names = new Set<Json | undefined>(atTop.map(({ path }) => path[0]));
  const required = listAt(inputSchema, ["required"]);
  const attachments = {
    type: "array",
    items: { type: "string" },
    description: `Paths of files in the workspace, for: ${[...names].map(String).join(", ")}.`,
    // Single files are filled back by position, so the agent must give exactly one for each.
    ...(atTop.every(({ isList }) => !isList) && { minItems: atTop.length, maxItems: atTop.length }),
  };
  const others = Object.entries(rewritten.properties).filter(([name]) => !names.has(name));
  return {
    ...rewritten,
    properties: Object.fromEntries<Json>([...others, [attachmentsParameter, attachments]]),
    ...(required.some((name) => names.has(name)) && {
      required: [...required.filter((name) => !names.has(name)), attachmentsParameter],
    }),
  };
}
