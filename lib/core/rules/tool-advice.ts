import { memoize } from "../files/memoize";
import type { Skill } from "../plugin/skill";
import { parametersOf } from "../plugin/tool-parameters";
import { type Tool, toolsOfConnector } from "../plugin/tools";
import { isObject, listAt, textAt, valueAt } from "../syntax/json";
import { connectorRule, type Rule } from "./rule";

const fromDocs = { severity: "advice", basis: ["doc"] } as const;

/** One piece of advice for a connector, naming the first of the tools that it concerns. */
function toolAdvice<const Code extends string>(
  code: Code,
  concerns: (tool: Tool, all: readonly Tool[]) => boolean,
): Rule<Code> {
  const concerned = memoize((all: readonly Tool[]) => all.filter((tool) => concerns(tool, all)));
  return connectorRule({
    code,
    ...fromDocs,
    check: (connector, plugin) => {
      const [first, ...others] = concerned(toolsOfConnector(plugin, connector));
      return first && { at: { connector: connector.index }, args: { name: first.name, count: others.length } };
    },
  });
}

function bundledActions({ inputSchema }: Tool): number {
  return Math.max(
    ...["action", "operation", "command", "method"].map(
      (name) => listAt(inputSchema, ["properties", name, "enum"]).length,
    ),
  );
}

const operationsIn = memoize((all: readonly Tool[]) =>
  all.reduce((sum, tool) => sum + Math.max(1, bundledActions(tool)), 0),
);

export const connectorAdvice = [
  connectorRule({
    code: "advice-tools-unnamed",
    ...fromDocs,
    check: (connector, plugin) => {
      const names = toolsOfConnector(plugin, connector)
        .slice(0, 500)
        .map(({ name }) => name);
      const isNamed = (skill: Skill): boolean => names.some((name) => skill.document?.text.includes(name));
      return (
        names.length > 0 &&
        plugin.skills.length > 0 &&
        !plugin.skills.some(isNamed) && { at: { connector: connector.index }, args: { name: names[0] } }
      );
    },
  }),
  connectorRule({
    code: "advice-tools-many",
    ...fromDocs,
    check: (connector, plugin) => {
      const count = toolsOfConnector(plugin, connector).length;
      return count >= 50 && { at: { connector: connector.index }, args: { count } };
    },
  }),
  toolAdvice("advice-tool-bundled", (tool, all) => bundledActions(tool) > 1 && operationsIn(all) < 15),
  toolAdvice("advice-tool-name", ({ name }) =>
    /^(\w{1,2}|(tool|action|function|run|do|get|set|call|go|process|handle)[-_]?\d*)$/i.test(name),
  ),
  toolAdvice(
    "advice-tool-undescribed",
    (tool) =>
      !textAt(tool.entry, ["description"])?.trim() ||
      parametersOf(tool).some(({ description }) => !description?.trim()),
  ),
  toolAdvice("advice-tool-file-formats", (tool) =>
    parametersOf(tool).some(
      ({ file, description }) =>
        file && description && !/\b(pdf|docx?|xlsx?|pptx?|csv|png|jpe?g|txt|json|xml|zip|any|all)\b/i.test(description),
    ),
  ),
  toolAdvice("advice-tool-output", ({ entry }) => !isObject(valueAt(entry, ["outputSchema"]))),
];
