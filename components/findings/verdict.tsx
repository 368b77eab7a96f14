import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Report } from "@/lib/core/rules/check";
import type { Severity } from "@/lib/core/rules/finding";
import { type Standing, standingOf } from "@/lib/workspace/places";
import { Badge, type Tone, ToneIcon } from "../ui/tone";

export const standingTones: Record<Standing, Tone> = {
  done: "good",
  "to-do": "neutral",
  warning: "warn",
  error: "bad",
};

export function StandingIcon({ standing }: { standing: Standing }): ReactNode {
  const t = useTranslations("findings.standing");
  return <ToneIcon tone={standingTones[standing]} label={t(standing)} />;
}

const toneOf = ({ ready, findings }: Report): Tone => (ready ? "good" : standingTones[standingOf(findings)]);

export function VerdictBadge({ report }: { report: Report }): ReactNode {
  const t = useTranslations("findings");
  return (
    <Badge icon tone={toneOf(report)}>
      {t(report.ready ? "ready" : "notReady")}
    </Badge>
  );
}

/** `text` replaces the count of problems. */
export function Verdict({
  report,
  text,
  children,
}: {
  report: Report;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("findings");
  const count = (severity: Severity): number =>
    report.findings.filter((finding) => finding.severity === severity).length;
  return (
    <div className="card flex flex-wrap items-center gap-4 p-4 sm:p-5">
      <ToneIcon tone={toneOf(report)} className="size-9" />
      <div role="status" className="min-w-0 grow basis-52">
        <h2 className="text-xl font-semibold">{t(report.ready ? "ready" : "notReady")}</h2>
        <p className="text-muted">
          {text ??
            (report.ready
              ? t("readyText", { warnings: count("warning") })
              : t("notReadyText", { errors: count("error") }))}{" "}
          {!text && report.skipped.length > 0 && t("skipped", { count: report.skipped.length })}
        </p>
      </div>
      {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
    </div>
  );
}
