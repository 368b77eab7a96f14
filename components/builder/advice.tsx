import { Eye } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { useTranslations } from "use-intl";
import { fixTools } from "@/lib/browser/fix-tools";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { runRulesAhead } from "@/lib/core/rules/check";
import { adviceRules, coach } from "@/lib/core/rules/coach";
import { isWithin } from "@/lib/workspace/located-findings";
import { type BuilderPlace, placeOf } from "@/lib/workspace/places";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import { useSettled } from "../ui/use-settled";
import { useBuilder } from "./builder-context";
import { Problems } from "./problems";

/** Worked out in a pause, so that it never holds up a keystroke or nags in the middle of a word. */
function useCoaching(): ReturnType<typeof coach> & { plugin: Plugin } {
  const current = useBuilder().plugin;
  const settled = useSettled(current);
  const { value: plugin } = useAsync<Plugin>(
    useCallback(() => runRulesAhead(settled.project, fixTools.pause, adviceRules).then(() => settled), [settled]),
  );
  return plugin ? { ...coach(plugin, current.project), plugin } : { advice: [], dismissed: [], plugin: current };
}

export function useAdvice(within: Partial<BuilderPlace> = {}): RuleFinding[] {
  const { advice, plugin } = useCoaching();
  return advice.filter((finding) => isWithin(placeOf(finding, plugin), within));
}

export function Advice({ within }: { within: Partial<BuilderPlace> }): ReactNode {
  const t = useTranslations("review");
  // What is merely not written yet needs no pointing out on the page where it is written.
  const advice = useAdvice(within).filter(({ blank }) => !blank);
  if (advice.length === 0) return null;
  return (
    <section className="space-y-2">
      <h2 className="text-lg font-semibold">{t("groups.advice")}</h2>
      <Problems findings={advice} label={t("groups.advice")} />
    </section>
  );
}

export function DismissedAdvice(): ReactNode {
  const t = useTranslations("review");
  const { readOnly, change } = useBuilder();
  const { dismissed } = useCoaching();
  if (dismissed.length === 0) return null;
  return (
    <Button
      small
      look="quiet"
      icon={Eye}
      disabled={readOnly}
      onClick={() => void change(() => [{ op: "note", notes: { dismissed: [] } }])}
    >
      {t("showDismissed", { count: dismissed.length })}
    </Button>
  );
}
