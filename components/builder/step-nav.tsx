import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { limits } from "@/lib/core/spec/limits";
import { findingsAt } from "@/lib/workspace/located-findings";
import { type BuilderPlace, queryFor, standingOf, steps } from "@/lib/workspace/places";
import { StandingIcon } from "../findings/verdict";
import { useBuilder } from "./builder-context";

export function StepNav(): ReactNode {
  const t = useTranslations("builder");
  const { plugin } = useBuilder();
  return (
    <nav
      aria-label={t("stepsLabel")}
      className="shrink-0 pt-4 md:sticky md:top-14 md:max-h-[calc(100dvh-3.5rem)] md:w-52 md:overflow-y-auto md:py-6"
    >
      <ol className="flex flex-wrap gap-1 md:flex-col md:flex-nowrap">
        {steps.map((step) => (
          <li key={step}>
            <StepLink to={{ step }} title={t(`steps.${step}`)} />
            {step === "skills" && plugin.skills.length > 0 && (
              <ol className="ms-5 mt-1 hidden space-y-0.5 border-s ps-1.5 text-sm md:block">
                {plugin.skills.slice(0, 2 * limits.skills).map(({ index, title }) => (
                  <li key={index}>
                    <StepLink to={{ step, skill: index }} title={title} />
                  </li>
                ))}
              </ol>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

function StepLink({ to, title }: { to: BuilderPlace; title: string }): ReactNode {
  const { session, report, place, go } = useBuilder();
  const findings = to.step === "review" ? report.findings : findingsAt(report, to);
  const isCurrent = place.step === to.step && place.skill === to.skill;
  const isUnused = to.step === "connectors" && report.plugin.connectors.length === 0 && findings.length === 0;
  return (
    <div
      className={clsx(
        "relative flex items-center gap-2.5 rounded-lg px-3",
        isCurrent ? "bg-accent-soft font-semibold" : "hover:bg-raised",
      )}
    >
      {isUnused ? (
        <span className="m-px size-4 shrink-0 rounded-full border border-edge" />
      ) : (
        <StandingIcon standing={standingOf(findings)} />
      )}
      <a
        href={queryFor(session.state.id, to)}
        aria-current={isCurrent ? "step" : undefined}
        className={clsx(
          "min-w-0 truncate outline-none after:absolute after:inset-0 after:rounded-lg focus-visible:after:outline-2 focus-visible:after:-outline-offset-2 focus-visible:after:outline-accent focus-visible:after:outline-solid",
          to.skill === undefined ? "py-2" : "py-1.5",
        )}
        onClick={(event) => {
          event.preventDefault();
          go(to);
        }}
      >
        {title}
      </a>
    </div>
  );
}
