import { BookOpenText, Eye, Files } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { contextCostOf, contextTargets } from "@/lib/core/plugin/context-cost";
import type { Skill } from "@/lib/core/plugin/skill";
import { Meter } from "../ui/meter";

/** What a skill, or a whole plugin, costs in each of the three layers in which Cowork loads it. */
export function LoadingLayers({ skills }: { skills: readonly Skill[] }): ReactNode {
  const t = useTranslations("layers");
  const cost = contextCostOf(skills);
  const targets = {
    always: contextTargets.alwaysTokens * skills.length,
    whenUsed: contextTargets.bodyTokens * skills.length,
    onDemand: undefined,
  };
  const icons = { always: Eye, whenUsed: BookOpenText, onDemand: Files };
  return (
    <ol className="grid gap-3 sm:grid-cols-3">
      {(["always", "whenUsed", "onDemand"] as const).map((layer) => {
        const [count, target, Icon] = [cost[layer], targets[layer], icons[layer]];
        return (
          <li key={layer} className="flex flex-col gap-1 rounded-lg border p-3">
            <p className="flex items-center gap-2 font-semibold">
              <Icon className="size-4 shrink-0 text-accent" />
              {t(`${layer}.label`)}
            </p>
            <p className="grow text-sm text-muted">{t(`${layer}.help`)}</p>
            <div className="pt-1">
              {target ? (
                <Meter
                  soft
                  label={t("tokens", { count })}
                  fraction={count / target}
                  text={t("target", { count: target })}
                />
              ) : (
                <p className="pb-3 text-sm font-medium">{t("tokens", { count })}</p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
