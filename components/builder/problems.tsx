import { ArrowRight, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { dismissAdvice } from "@/lib/core/rules/coach";
import { isCoaching } from "@/lib/core/rules/finding";
import { placeOf } from "@/lib/workspace/places";
import { FindingList } from "../findings/finding-list";
import { Button } from "../ui/button";
import { Notice } from "../ui/tone";
import { useWording } from "../workspace/use-wording";
import { useBuilder } from "./builder-context";

export function FixButtons({ finding }: { finding: RuleFinding }): ReactNode {
  const wording = useWording();
  const { startFix, readOnly } = useBuilder();
  return finding.fixes.map((fix, index) => (
    <Button key={index} small icon={Wrench} disabled={readOnly} onClick={() => startFix(finding, fix)}>
      {wording.fix(fix) + (fix.safe ? "" : "…")}
    </Button>
  ));
}

interface ProblemsProps {
  readonly findings: readonly RuleFinding[];
  readonly label?: string;
  /** The id of the card that shows them, to which no way is needed. */
  readonly at?: string;
}

/** Findings with their fixes, and a way to where each of them is. */
export function Problems({ findings, label, at }: ProblemsProps): ReactNode {
  const t = useTranslations("builder");
  const { plugin, place, readOnly, goTo, change, announce } = useBuilder();
  const dismiss = async (finding: RuleFinding): Promise<void> => {
    if (await change((now) => dismissAdvice(now, finding))) announce(t("adviceDismissed"));
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  const actionsFor = (finding: RuleFinding): ReactNode => {
    const there = placeOf(finding, plugin);
    const leadsElsewhere = (there.focus !== undefined && there.focus !== at) || there.step !== place.step;
    return (
      <>
        <FixButtons finding={finding} />
        {leadsElsewhere && (
          <Button small look="quiet" icon={ArrowRight} className="text-accent" onClick={() => goTo(finding)}>
            {t("showMe")}
          </Button>
        )}
        {isCoaching(finding.code) && (
          <Button small look="quiet" disabled={readOnly} onClick={() => void dismiss(finding)}>
            {t("dismissAdvice")}
          </Button>
        )}
      </>
    );
  };
  return <FindingList findings={findings} plugin={plugin} label={label} actionsFor={actionsFor} />;
}

/** Stands in for a form whose file cannot be read. The broken text is kept as it is. */
export function Locked({ file }: { file: string }): ReactNode {
  const t = useTranslations("builder");
  const { report } = useBuilder();
  const findings = report.findings.filter(
    ({ at, code, severity }) =>
      severity === "error" && (at.file === file || /^(manifest|skill-file)-missing$/.test(code)),
  );
  return (
    <>
      <Notice tone="warn" title={t("locked", { file })}>
        {t("lockedText")}
      </Notice>
      <Problems findings={findings} />
    </>
  );
}
