import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { useStore } from "zustand";
import { fixTools } from "@/lib/browser/fix-tools";
import { sameFiles } from "@/lib/core/files/content";
import type { Project } from "@/lib/core/files/project";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { severities } from "@/lib/core/rules/finding";
import { fixAll, losingNothing } from "@/lib/core/rules/fix-all";
import { Verdict } from "../../findings/verdict";
import { Button } from "../../ui/button";
import { PageHeading } from "../../ui/layout";
import { LongList } from "../../ui/long-list";
import { Notice } from "../../ui/tone";
import { useAttempt } from "../../workspace/use-failure";
import { useWording } from "../../workspace/use-wording";
import { DismissedAdvice, useAdvice } from "../advice";
import { useBuilder } from "../builder-context";
import { Problems } from "../problems";
import { ChangesSince } from "./changes-since";
import { Publishing } from "./publishing";

export function ReviewStep(): ReactNode {
  const t = useTranslations("review");
  const wording = useWording();
  const attempt = useAttempt();
  const { session, report, plugin, readOnly } = useBuilder();
  const version = useStore(session.store, ({ versions }) => versions.find(({ kind }) => kind !== "replaced"));
  const advice = useAdvice();
  const [isFixing, setFixing] = useState(false);
  const [done, setDone] = useState<{ files: unknown; lines: { problem: string; fix: string }[] }>();
  const publishing = version?.kind === "downloaded" && <Publishing version={version} />;
  const isUnchanged = version && sameFiles(version.files, plugin.files);
  const fixable = report.findings.filter(losingNothing).length;

  const fixEverything = async (): Promise<void> => {
    setFixing(true);
    const work = async (now: Plugin): Promise<Project> => {
      const { project, applied } = await fixAll(now.project, fixTools);
      const lines = applied.map(({ finding, fix }) => ({
        problem: wording.finding(finding, now).title,
        fix: wording.fix(fix),
      }));
      setDone({ files: project.files, lines });
      return project;
    };
    await attempt(() => session.transform(work, { where: { step: "review" } }));
    setFixing(false);
    document.querySelector("h1")?.focus();
  };

  return (
    <>
      <PageHeading title={t("title")} lead={t("lead")} />
      <Verdict report={report}>
        {fixable > 0 && (
          <Button
            look={report.ready ? "plain" : "primary"}
            icon={WandSparkles}
            busy={isFixing}
            disabled={readOnly}
            title={t("fixAllHelp", { count: fixable })}
            onClick={() => void fixEverything()}
          >
            {t("fixAll")}
          </Button>
        )}
      </Verdict>
      {done?.files === plugin.files && (
        <Notice
          tone={done.lines.length > 0 ? "good" : "warn"}
          role="status"
          title={t("fixedAll", { count: done.lines.length })}
        >
          <LongList items={done.lines} first={12} className="list-disc space-y-0.5 ps-4">
            {({ problem, fix }, index) => (
              <li key={index}>
                {problem} → <span className="font-medium">{fix}</span>
              </li>
            )}
          </LongList>
        </Notice>
      )}
      {isUnchanged && publishing}
      {version && !isUnchanged && report.ready && <ChangesSince version={version} />}
      {severities.map((severity) => {
        const findings = [...report.findings, ...advice].filter((finding) => finding.severity === severity);
        return (
          findings.length > 0 && (
            <section key={severity} className="space-y-2">
              <h2 className="text-lg font-semibold">{t(`groups.${severity}`)}</h2>
              <Problems findings={findings} label={t(`groups.${severity}`)} />
            </section>
          )
        );
      })}
      <DismissedAdvice />
      {version && !isUnchanged && !report.ready && <ChangesSince version={version} />}
      {!isUnchanged && publishing}
    </>
  );
}
