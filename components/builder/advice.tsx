import { Eye } from "lucide-react";
import { type ReactNode, useDeferredValue } from "react";
import { useTranslations } from "use-intl";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { coach } from "@/lib/core/rules/coach";
import { isWithin } from "@/lib/workspace/located-findings";
import { type BuilderPlace, placeOf } from "@/lib/workspace/places";
import { Button } from "../ui/button";
import { useBuilder } from "./builder-context";
import { Problems } from "./problems";

/** Worked out after a keystroke has been drawn, so that it never holds one up. */
export function useAdvice(within: Partial<BuilderPlace> = {}): RuleFinding[] {
  const plugin = useDeferredValue(useBuilder().plugin);
  return coach(plugin).advice.filter((finding) => isWithin(placeOf(finding, plugin), within));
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
  const { plugin, readOnly, change } = useBuilder();
  const { dismissed } = coach(plugin);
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
