import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { FindingIcon } from "../findings/finding-list";
import { Listing } from "../preview/listing";
import { Button } from "../ui/button";
import { useWording } from "../workspace/use-wording";
import { useBuilder } from "./builder-context";

const mostShown = 7;

export function SidePanel({ className }: { className: string }): ReactNode {
  const t = useTranslations("builder");
  const wording = useWording();
  const { plugin, report, place, go, goTo } = useBuilder();
  const findings = report.findings.filter(({ severity }) => severity !== "advice");
  return (
    <aside
      aria-label={t("atAGlance")}
      className={clsx(
        "sticky top-14 max-h-[calc(100dvh-3.5rem)] w-72 shrink-0 space-y-5 overflow-y-auto py-6",
        className,
      )}
    >
      <section>
        <h2 className="mb-2 text-sm font-semibold text-muted">{t("listing")}</h2>
        <div className="card p-4">
          <Listing plugin={plugin} />
        </div>
      </section>
      {place.step !== "review" && findings.length > 0 && (
        <section>
          <h2 className="mb-2 text-sm font-semibold text-muted">{t(report.ready ? "worthALook" : "leftToDo")}</h2>
          <ul className="card p-1.5 text-sm">
            {findings.slice(0, mostShown).map((finding, index) => (
              <li key={index}>
                <button
                  type="button"
                  className="flex w-full gap-2 rounded-lg px-2.5 py-1.5 text-start -outline-offset-2 hover:bg-raised"
                  onClick={() => goTo(finding)}
                >
                  <FindingIcon finding={finding} />
                  <span className="line-clamp-3">{wording.finding(finding, plugin).title}</span>
                </button>
              </li>
            ))}
            {findings.length > mostShown && (
              <li>
                <Button small look="quiet" className="w-full text-accent" onClick={() => go({ step: "review" })}>
                  {t("seeAll", { count: findings.length })}
                </Button>
              </li>
            )}
          </ul>
        </section>
      )}
    </aside>
  );
}
