import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { findingKey } from "@/lib/core/rules/finding";
import { LongList } from "../ui/long-list";
import { ToneIcon } from "../ui/tone";
import { useWording } from "../workspace/use-wording";
import { usePlaceText } from "./use-place-text";

export const severityTones = { error: "bad", warning: "warn", advice: "info" } as const;

export function FindingIcon({ finding: { severity, blank } }: { finding: RuleFinding }): ReactNode {
  const t = useTranslations("findings");
  return (
    <ToneIcon
      tone={blank ? "neutral" : severityTones[severity]}
      label={t(blank ? "standing.to-do" : `severity.${severity}`)}
      className="mt-0.5 size-4.5"
    />
  );
}

interface FindingListProps {
  readonly findings: readonly RuleFinding[];
  readonly plugin: Plugin;
  readonly label?: string;
  /** The buttons for one finding. */
  readonly actionsFor?: (finding: RuleFinding) => ReactNode;
}

export function FindingList({ findings, plugin, label, actionsFor }: FindingListProps): ReactNode {
  const t = useTranslations("findings");
  const wording = useWording();
  const placeText = usePlaceText(plugin.files);
  return (
    <LongList items={findings} first={30} label={label ?? t("problems")} className="card divide-y">
      {(finding, index) => {
        const { code, platformCode, at } = finding;
        const { title, detail } = wording.finding(finding, plugin);

        return (
          <li key={`${findingKey(finding)} ${index}`} className="flex break-inside-avoid gap-3 p-4">
            <FindingIcon finding={finding} />
            <div className="min-w-0 grow space-y-1">
              <p className="font-semibold">{title}</p>
              <p className="text-sm text-muted">{detail}</p>
              <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 pt-1">
                <div className="flex flex-wrap gap-2 empty:hidden print:hidden">{actionsFor?.(finding)}</div>
                <p className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
                  {at.file && <span>{placeText(at)}</span>}
                  {platformCode && <span className="font-semibold">{platformCode}</span>}
                  <Link
                    href={`/rules/#${code}`}
                    target="_blank"
                    prefetch={false}
                    title={t("aboutRule")}
                    className="py-1 underline underline-offset-2"
                  >
                    {code}
                  </Link>
                </p>
              </div>
            </div>
          </li>
        );
      }}
    </LongList>
  );
}
