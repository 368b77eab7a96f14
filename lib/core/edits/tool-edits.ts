import { freePath } from "../files/paths";
import { Refusal } from "../files/refusal";
import { type Connector, connectorPath } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { parametersOf } from "../plugin/tool-parameters";
import { asToolList, isToolsFilePath, needsToolsFile, type Tool } from "../plugin/tools";
import { capacity } from "../spec/limits";
import { nameFromTitle } from "../spec/skill-names";
import { printJson } from "../syntax/edit-json";
import { type Json, type JsonObject, type KeyPath, listAt, parseJson, textAt, valueAt } from "../syntax/json";
import { repairJson } from "../syntax/repair-json";
import { withoutSecrets } from "../syntax/secrets";
import { type Edit, setManifest, writeText } from "./edit";

/** Keeps a server's tools with the project. They enter the package only where its manifest names, or needs, a tools file. */
export function setToolList(plugin: Plugin, connector: Connector, list: JsonObject): Edit[] {
  const { address = "", tools, index, id = "" } = connector;
  // Whatever a server says about itself may be stored and shipped, so a key in it is blanked.
  const text = withoutSecrets(printJson(list));
  const others = plugin.project.notes?.toolLists?.filter(
    (noted) => noted.address !== address && plugin.connectors.some((other) => other.address === noted.address),
  );
  const note: Edit = {
    op: "note",
    notes: { toolLists: [...(others ?? []), { address, list: parseJson(text).value ?? {} }] },
  };
  if (!tools && !needsToolsFile(plugin)) return [note];

  const isShared = plugin.connectors.some((other) => other.index !== index && other.tools?.path === tools?.path);
  const isOwn = tools && !isShared && isToolsFilePath(tools.path);
  const file = isOwn
    ? tools.path
    : freePath(`tools/${nameFromTitle(id) || "connector"}.json`, (path) => plugin.files.has(path));
  return [note, writeText(file, text), setManifest(connectorPath(index, "toolsPath"), file)];
}

export interface ToolFields {
  readonly title: string;
  readonly description: string;
  readonly effect: "unstated" | "reads" | "changes" | "destroys";
}

export function toolFieldsOf({ entry, readOnlyHint, destructiveHint }: Tool): ToolFields {
  return {
    title: textAt(entry, ["annotations", "title"]) ?? "",
    description: textAt(entry, ["description"]) ?? "",
    effect: destructiveHint
      ? "destroys"
      : readOnlyHint
        ? "reads"
        : readOnlyHint === undefined && destructiveHint === undefined
          ? "unstated"
          : "changes",
  };
}

/** Writes only the fields that differ. `parameters` holds a description for each of the tool's parameters. */
export function setToolFields(file: string, tool: Tool, fields: ToolFields, parameters: readonly string[]): Edit[] {
  const before = toolFieldsOf(tool);
  const set = (path: KeyPath, value: Json | undefined): Edit => ({
    op: "set-json",
    file,
    path: ["tools", tool.index, ...path],
    value,
  });
  const setText = (path: KeyPath, old: string, now: string): Edit[] =>
    old === now ? [] : [set(path, now.trim() || undefined)];
  const [readOnly, destructive] = {
    unstated: [],
    reads: [true, false],
    changes: [false, false],
    destroys: [false, true],
  }[fields.effect];
  return [
    ...setText(["annotations", "title"], before.title, fields.title),
    ...setText(["description"], before.description, fields.description),
    ...(before.effect === fields.effect
      ? []
      : [set(["annotations", "readOnlyHint"], readOnly), set(["annotations", "destructiveHint"], destructive)]),
    ...parametersOf(tool).flatMap(({ name, description = "" }, at) =>
      setText(["inputSchema", "properties", name, "description"], description, parameters[at] ?? description),
    ),
  ];
}

/** A tool list as people paste it, or a Refusal. */
export function readToolList(text: string): JsonObject {
  if (text.length > capacity.parsedFileBytes) throw new Refusal("file-too-large", "tools.json");
  // The answer of a server as curl prints it is an event with the JSON on its data line.
  const json = /^data: ?(\{.*)$/m.exec(text)?.[1] ?? text;
  const list = asToolList(parseJson(json).value ?? parseJson(repairJson(json) ?? "").value);
  // Much JSON that is no tool has a name.
  const isTool = (tool: Json): boolean => ["inputSchema", "annotations"].some((key) => valueAt(tool, [key]));
  if (!list || !(json.includes('"tools"') || listAt(list, ["tools"]).some(isTool)))
    throw new Refusal("not-a-tool-list");
  return list;
}
