import { type Edit, setManifest, writeText } from "../edits/edit";
import { setManifestVersion } from "../edits/manifest-edits";
import { setToolList } from "../edits/tool-edits";
import { memoize } from "../files/memoize";
import { baseName, clashKey } from "../files/paths";
import { type Connector, connectorPath, connectorValue } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import { asToolList, needsToolsFile, type Tool, toolListOf, toolsIn, toolsOfConnector } from "../plugin/tools";
import { limits } from "../spec/limits";
import { defaultManifestVersion } from "../spec/manifest-versions";
import { printJson } from "../syntax/edit-json";
import { isObject, listAt, parseJson, withValueAt } from "../syntax/json";
import { repairJson } from "../syntax/repair-json";
import { inConnector } from "./connector-rules";
import type { Place } from "./finding";
import { type Fix, reviewedFix, safeFix } from "./fix";
import { moveToDefaultVersion } from "./manifest-fixes";
import { connectorRule, isUnreadable, ruleFor } from "./rule";

/** Cowork finds the tools by itself, so from 1.29 the file can simply go. */
function withoutToolsFile(plugin: Plugin, { index }: Connector): Fix {
  const drop = setManifest(connectorPath(index, "tools"), undefined);
  return needsToolsFile(plugin)
    ? reviewedFix("moveWithoutTools", () => [...setManifestVersion(plugin, defaultManifestVersion), drop], {
        version: defaultManifestVersion,
      })
    : reviewedFix("dropToolsFile", () => [drop]);
}

function withKnownTools(plugin: Plugin, connector: Connector): Fix[] {
  const list = toolListOf(plugin, connector);
  return isObject(list) ? [safeFix("writeToolsFile", () => setToolList(plugin, connector, list))] : [];
}

const toolsFileRequired = connectorRule({
  code: "tools-file-required",
  severity: "error",
  basis: ["schema", "field"],
  reportedAs: ["mcpToolDescription"],
  check: (connector, plugin) =>
    needsToolsFile(plugin) &&
    connector.isRemote &&
    connectorValue(connector, "tools") === undefined && {
      at: inConnector(connector, "tools"),
      fixes: [moveToDefaultVersion(plugin), ...withKnownTools(plugin, connector)],
    },
});

// Upload compares the path with the entry's name letter for letter, so even Microsoft's own example fails.
const toolsFileDotSlash = connectorRule({
  code: "tools-file-dot-slash",
  severity: "error",
  basis: ["field"],
  reportedAs: ["not found in the app package"],
  check: (connector) => {
    const { tools, toolsPath = "", index } = connector;
    return (
      tools?.content &&
      toolsPath !== tools.path && {
        at: inConnector(connector, "toolsPath"),
        args: { name: toolsPath },
        fixes: [
          safeFix("setTo", () => [setManifest(connectorPath(index, "toolsPath"), tools.path)], { value: tools.path }),
        ],
      }
    );
  },
});

const toolsFileMissing = connectorRule({
  code: "tools-file-missing",
  severity: "error",
  basis: ["doc"],
  reportedAs: ["not found in the app package"],
  check: (connector, plugin) => {
    const { tools, index } = connector;
    if (!tools || tools.content || isUnreadable(plugin, tools.path)) return undefined;
    const wanted = clashKey(baseName(tools.path.replaceAll("\\", "/")));
    const name = [...plugin.files.keys()].find((path) => clashKey(baseName(path)) === wanted);
    const point =
      name === undefined
        ? []
        : [reviewedFix("pointAt", () => [setManifest(connectorPath(index, "toolsPath"), name)], { name })];
    return {
      at: inConnector(connector, "toolsPath"),
      args: { name: tools.path },
      fixes: [...point, withoutToolsFile(plugin, connector)],
    };
  },
});

const toolsFileInvalid = connectorRule({
  code: "tools-file-invalid",
  severity: "error",
  basis: ["field"],
  check: (connector, plugin) => {
    const { tools } = connector;
    const text = tools?.content?.text;
    if (!tools || text === undefined || listAt(tools.value, ["tools"]).length > 0) return undefined;
    const list = asToolList(tools.value ?? parseJson(repairJson(text) ?? "").value);
    const repair = list
      ? [safeFix(tools.fault ? "repairSyntax" : "wrapTools", () => [writeText(tools.path, printJson(list))])]
      : [];
    return {
      at: { file: tools.path, span: tools.fault?.span },
      variant: tools.fault ? "syntax" : "noTools",
      args: { name: tools.path },
      fixes: [...repair, withoutToolsFile(plugin, connector)],
    };
  },
});

interface ListedTool extends Tool {
  readonly connector: Connector;
  readonly at: Place;
}

// Two connectors may name one file, whose faults are still one each.
const toolsOf = memoize((plugin: Plugin): ListedTool[] => {
  const lists = new Set<readonly Tool[]>();
  return plugin.connectors.flatMap((connector) => {
    const tools = toolsOfConnector(plugin, connector);
    if (lists.has(tools)) return [];
    lists.add(tools);
    const file = tools === toolsIn(connector.tools?.value) ? connector.tools?.path : undefined;
    return tools.map((tool) => ({
      ...tool,
      connector,
      at: file ? { file, path: ["tools", tool.index] } : { connector: connector.index },
    }));
  });
});

const toolRule = ruleFor<ListedTool>(toolsOf, {
  needsManifest: true,
  argsOf: ({ name, connector }) => ({ name, connector: connector.title }),
});

const emptyInput = { type: "object", properties: {} };

const addEveryInputSchema = memoize(({ tools }: Connector) => (): Edit[] => {
  const completed = toolsIn(tools?.value).map(({ entry, inputSchema }) =>
    inputSchema || !isObject(entry) ? entry : (withValueAt(entry, ["inputSchema"], emptyInput) ?? entry),
  );
  return tools ? [{ op: "set-json", file: tools.path, path: ["tools"], value: completed }] : [];
});

const toolSchemaMissing = toolRule({
  code: "tool-schema-missing",
  severity: "warning",
  basis: ["field"],
  reportedAs: ["inputSchema"],
  check: ({ inputSchema, at, entry, index, connector }) => {
    if (inputSchema) return undefined;
    const add = safeFix("addInputSchema", () => [
      { op: "set-json", file: at.file ?? "", path: ["tools", index, "inputSchema"], value: emptyInput },
    ]);
    return { at, fixes: isObject(entry) && at.file ? [{ ...add, planTogether: addEveryInputSchema(connector) }] : [] };
  },
});

const toolAnnotationsMissing = toolRule({
  code: "tool-annotations-missing",
  severity: "warning",
  basis: ["doc"],
  check: ({ readOnlyHint, destructiveHint, at }) =>
    readOnlyHint === undefined && destructiveHint === undefined && { at },
});

const toolFileParamHidden = toolRule({
  code: "tool-file-param-hidden",
  severity: "warning",
  basis: ["doc"],
  check: ({ fileParameters, at }) => {
    const hidden = fileParameters.find(({ hiddenBy }) => hiddenBy);
    return hidden && { at, variant: hidden.hiddenBy, args: { parameter: hidden.path.join(".") } };
  },
});

const toolFileParamArrays = toolRule({
  code: "tool-file-param-arrays",
  severity: "warning",
  basis: ["doc"],
  check: ({ fileParameters, at }) =>
    fileParameters.filter(({ isList, hiddenBy }) => isList && !hiddenBy).length > 1 && { at },
});

const toolFileParamCount = toolRule({
  code: "tool-file-param-count",
  severity: "warning",
  basis: ["doc"],
  check: ({ fileParameters, at }) => {
    const count = fileParameters.reduce((sum, { least, hiddenBy }) => sum + (hiddenBy ? 0 : least), 0);
    return count > limits.toolFiles && { at, args: { count } };
  },
});

export const toolRules = [
  toolsFileRequired,
  toolsFileDotSlash,
  toolsFileMissing,
  toolsFileInvalid,
  toolSchemaMissing,
  toolAnnotationsMissing,
  toolFileParamHidden,
  toolFileParamArrays,
  toolFileParamCount,
];
