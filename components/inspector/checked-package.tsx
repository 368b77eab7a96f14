import { CircleCheck, FileSearch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { check } from "@/lib/core/rules/check";
import type { Place } from "@/lib/core/rules/finding";
import { FindingList } from "../findings/finding-list";
import { Button } from "../ui/button";
import { EmptyState } from "../ui/layout";
import { Tabs } from "../ui/tabs";
import { type Compared, CompareTab } from "./compare-tab";
import { FileBrowser } from "./file-browser";
import { OverviewTab } from "./overview-tab";
import { PackageVerdict } from "./package-verdict";
import { ReportTab } from "./report-tab";
import { SafetyTab } from "./safety-tab";
import type { Inspection } from "./use-inspection";

const tabNames = ["overview", "problems", "safety", "files", "compare", "report"] as const;

export function CheckedPackage({ inspection }: { inspection: Inspection }): ReactNode {
  const t = useTranslations("inspect");
  const report = check(inspection.project);
  const { plugin, findings } = report;
  const [tab, setTab] = useState<(typeof tabNames)[number]>(plugin.manifest ? "overview" : "problems");
  const [shown, setShown] = useState<Place>();
  const [compared, setCompared] = useState<Compared>();
  const show = (place: Place): void => {
    setShown(place);
    setTab("files");
  };
  const showButton = ({ at }: RuleFinding): ReactNode =>
    plugin.files.has(at.file ?? "") && (
      <Button small icon={FileSearch} onClick={() => show(at)}>
        {t("showInFile")}
      </Button>
    );
  const errors = findings.filter(({ severity }) => severity === "error");
  const tabs = tabNames.map((value) => ({
    value,
    label: t(`tabs.${value}`),
    count: value === "problems" ? findings.length : undefined,
  }));

  return (
    <>
      <div className="print:hidden">
        <PackageVerdict inspection={inspection} report={report} />
      </div>
      <Tabs label={t("views")} value={tab} tabs={tabs} onChange={setTab}>
        {tab === "overview" && (
          <>
            <FindingList findings={errors.slice(0, 3)} plugin={plugin} actionsFor={showButton} />
            {errors.length > 3 && (
              <Button small onClick={() => setTab("problems")}>
                {t("allProblems", { count: findings.length })}
              </Button>
            )}
            <OverviewTab plugin={plugin} onShow={show} />
          </>
        )}
        {tab === "problems" &&
          (findings.length > 0 ? (
            <FindingList findings={findings} plugin={plugin} actionsFor={showButton} />
          ) : (
            <EmptyState icon={CircleCheck} title={t("noProblems")} text={t("noProblemsText")} />
          ))}
        {tab === "safety" && <SafetyTab plugin={plugin} onShow={show} />}
        {tab === "files" && <FileBrowser files={plugin.files} shown={shown} onShow={setShown} />}
        {tab === "compare" && <CompareTab project={plugin.project} compared={compared} onCompared={setCompared} />}
        {tab === "report" && <ReportTab dropped={inspection.dropped} report={report} compared={compared} />}
      </Tabs>
    </>
  );
}
