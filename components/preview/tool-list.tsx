import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { inputAsAgentSees, parametersOf } from "@/lib/core/plugin/tool-parameters";
import { asksFirst, confirmationLabel, type Tool } from "@/lib/core/plugin/tools";
import { printJson } from "@/lib/core/syntax/edit-json";
import { textAt } from "@/lib/core/syntax/json";
import { quoted } from "@/lib/i18n/wording";
import { Disclosure } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { Badge } from "../ui/tone";

interface ToolListProps {
  readonly tools: readonly Tool[];
  readonly actionsFor?: (tool: Tool) => ReactNode;
}

/** Each tool as Cowork will treat it. */
export function ToolList({ tools, actionsFor }: ToolListProps): ReactNode {
  const t = useTranslations("tools");
  return (
    <div className="space-y-2">
      <LongList items={tools} first={25} label={t("title")} className="divide-y rounded-lg border">
        {(tool) => (
          <li key={tool.index} className="px-3 py-2">
            <Disclosure
              lazy
              summary={
                <span className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-3">
                  <code className="text-sm">{quoted(tool.name)}</code>
                  <Badge tone={asksFirst(tool) ? "info" : "neutral"}>{t(asksFirst(tool) ? "asks" : "runs")}</Badge>
                </span>
              }
            >
              <ToolDetails tool={tool} />
              {actionsFor?.(tool)}
            </Disclosure>
          </li>
        )}
      </LongList>
      <p className="text-sm text-muted">{t("rollout")}</p>
    </div>
  );
}

function ToolDetails({ tool }: { tool: Tool }): ReactNode {
  const t = useTranslations("tools");
  const parameters = parametersOf(tool);
  const rewritten = inputAsAgentSees(tool);
  return (
    <div className="space-y-3 text-sm">
      <p className="whitespace-pre-line">{textAt(tool.entry, ["description"])?.slice(0, 4_000)}</p>
      <p className="text-muted">
        {asksFirst(tool) ? t("asksText", { label: quoted(confirmationLabel(tool)) }) : t("runsText")}
      </p>
      {parameters.length === 0 && <p className="text-muted">{t("noParameters")}</p>}
      <LongList items={parameters} label={t("parameters")} className="space-y-1.5">
        {({ name, type, isRequired, description, file }) => (
          <li key={name}>
            <code className="font-semibold">{quoted(name)}</code>{" "}
            <span className="text-muted">
              {[file ? t(file.isList ? "files" : "file") : quoted(type), t(isRequired ? "required" : "optional")]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <p>{description?.slice(0, 1_000)}</p>
          </li>
        )}
      </LongList>
      {rewritten !== tool.inputSchema && (
        <>
          <p className="text-muted">{t("rewritten")}</p>
          <div className="grid gap-3 md:grid-cols-2">
            {(
              [
                ["declared", tool.inputSchema],
                ["agentSees", rewritten],
              ] as const
            ).map(([side, schema]) => (
              <figure key={side} className="min-w-0">
                <figcaption className="mb-1 font-semibold">{t(side)}</figcaption>
                <pre className="rounded-lg bg-raised p-3 text-xs whitespace-pre-wrap">
                  {printJson(schema ?? {}).slice(0, 20_000)}
                </pre>
              </figure>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
