import { useMemo } from "react";
import { useTranslations } from "use-intl";
import type { Skill } from "@/lib/core/plugin/skill";
import { toolsOfConnector } from "@/lib/core/plugin/tools";
import type { Completion } from "../../editor/editor-props";
import { useBuilder } from "../builder-context";

/** The files and tools that a skill's instructions can name. */
export function useMentionable({ companions }: Skill): Completion[] {
  const t = useTranslations("skill");
  const { plugin } = useBuilder();
  const files = companions.slice(0, 200).map(({ name }) => ({ text: name, detail: t("referenceFile") }));
  const tools = plugin.connectors.flatMap((connector) =>
    toolsOfConnector(plugin, connector)
      .slice(0, 200)
      .map(({ name }) => ({ text: name, detail: t("toolOf", { name: connector.title }) })),
  );
  const all = [...new Map([...files, ...tools].map((item) => [item.text, item])).values()].filter(
    ({ text }) => !/[`\n]/.test(text),
  );
  // The same list for as long as it says the same, so that what shows it is not drawn again at each keystroke.
  const printed = JSON.stringify(all);
  return useMemo(() => JSON.parse(printed) as Completion[], [printed]);
}
