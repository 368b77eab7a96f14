"use client";

import { BookOpenText, GitCompareArrows, ScanSearch, ShieldCheck } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslations } from "use-intl";
import { dropNameOf } from "@/lib/browser/dropped-file";
import { pluginOf } from "@/lib/core/plugin/plugin";
import { quoted } from "@/lib/i18n/wording";
import { Button } from "../ui/button";
import { DropZone } from "../ui/drop-zone";
import { ErrorBoundary } from "../ui/error-boundary";
import { PageHeading } from "../ui/layout";
import { Progress } from "../ui/progress";
import { Notice } from "../ui/tone";
import { SiteFrame } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { CheckedPackage } from "./checked-package";
import { OverviewTab } from "./overview-tab";
import { useInspection } from "./use-inspection";

export function Inspector(): ReactNode {
  const t = useTranslations("inspect");
  const failureText = useFailureText();
  const { job, inspection, inspect, clear } = useInspection();
  const isOpen = inspection !== undefined;
  useEffect(() => {
    if (isOpen) document.querySelector("h1")?.focus();
  }, [isOpen]);

  const progress = job.progress !== undefined && (
    <Progress label={t("checking")} fraction={job.progress} onCancel={job.cancel} />
  );
  if (!inspection) {
    return (
      <SiteFrame title={t("title")}>
        <PageHeading title={t("title")} lead={t("lead")} />
        {progress || (
          <DropZone
            folders
            icon={ScanSearch}
            title={t("drop")}
            help={t("dropHelp")}
            className="sm:py-12"
            onDrop={inspect}
          />
        )}
        {job.error !== undefined && <Notice tone="bad" role="alert" title={failureText(job.error)} />}
        <ul className="grid gap-4 sm:grid-cols-3">
          {(
            [
              ["does", BookOpenText],
              ["safe", ShieldCheck],
              ["changed", GitCompareArrows],
            ] as const
          ).map(([key, Icon]) => (
            <li key={key} className="space-y-1">
              <p className="flex items-center gap-2 font-semibold">
                <Icon className="size-4.5 text-accent" />
                {t(`promise.${key}.label`)}
              </p>
              <p className="text-sm text-muted">{t(`promise.${key}.help`)}</p>
            </li>
          ))}
        </ul>
      </SiteFrame>
    );
  }

  const { dropped, project, isComplete } = inspection;
  const name = quoted(dropNameOf(dropped));
  return (
    <SiteFrame title={name}>
      <div className="print:hidden">
        <PageHeading title={name} actions={<Button onClick={clear}>{t("another")}</Button>} />
      </div>
      {isComplete ? (
        <ErrorBoundary fallback={(error) => <Notice tone="bad" role="alert" title={failureText(error)} />}>
          <CheckedPackage inspection={inspection} />
        </ErrorBoundary>
      ) : (
        <>
          {progress || (
            <Notice
              tone="warn"
              role="status"
              title={t("cancelled")}
              actions={
                <Button small onClick={() => inspect(dropped)}>
                  {t("checkAgain")}
                </Button>
              }
            >
              {t("cancelledText")}
            </Notice>
          )}
          <OverviewTab plugin={pluginOf(project)} />
        </>
      )}
    </SiteFrame>
  );
}
