import { memoize } from "../files/memoize";
import type { Plugin } from "../plugin/plugin";
import { toolsOfConnector } from "../plugin/tools";
import { usesLabels } from "../spec/skill-words";
import type { SkillDocument } from "../syntax/frontmatter";
import { type Span, spanOfMatch } from "../syntax/positions";
import { skillRule } from "./rule";

const toolName = "[A-Za-z][\\w-]{1,127}";
// A name in backticks can be anything, so it counts only where the text itself calls it a tool.
const calledATool = new RegExp(
  `\`(?:(?<=(?:\\b(?:[Tt]ool|[Cc]all|[Ii]nvoke|herramienta|værktøjet) |\\((?:${usesLabels.join("|")}): (?:\`[^\`\\n]{1,200}\`, ){0,20})\`)(${toolName})\`|(${toolName})\`(?= tool\\b| ?ツール))`,
  "g",
);

const toolsNamedIn = memoize(({ text }: SkillDocument) => {
  const named = new Map<string, Span>();
  for (const match of text.matchAll(calledATool)) {
    // Claude Code writes a server's name before its tool's.
    const name = (match[1] ?? match[2] ?? "").replace(/^mcp__.*__/, "");
    if (!named.has(name)) named.set(name, spanOfMatch(match));
  }
  return [...named];
});

/** Undefined until every connector's tools are known. */
const knownTools = memoize((plugin: Plugin): Set<string> | undefined => {
  const lists = plugin.connectors.map((connector) => toolsOfConnector(plugin, connector));
  return lists.length > 0 && lists.every((list) => list.length > 0)
    ? new Set(lists.flat().map(({ name }) => name))
    : undefined;
});

export const skillToolUnknown = skillRule({
  code: "skill-tool-unknown",
  severity: "warning",
  basis: ["ours"],
  check: ({ document, file, companions }, plugin) => {
    const known = knownTools(plugin);
    if (!known || !document) return undefined;
    const isOther = (name: string): boolean =>
      companions.some((other) => other.name === name) || plugin.skills.some((other) => other.name === name);
    return toolsNamedIn(document).map(
      ([name, span]) => !known.has(name) && !isOther(name) && { at: { file, span }, args: { name } },
    );
  },
});
