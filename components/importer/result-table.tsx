import clsx from "clsx";
import { Download, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { Clash } from "@/lib/core/convert/clashes";
import type { Project } from "@/lib/core/files/project";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import type { Report } from "@/lib/core/rules/check";
import { quoted } from "@/lib/i18n/wording";
import { FindingList } from "../findings/finding-list";
import { VerdictBadge } from "../findings/verdict";
import { Account } from "../preview/account";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Badge } from "../ui/tone";

interface TableProps {
  readonly reports: readonly Report[];
  readonly clashes: readonly Clash[];
  readonly showsAccounts: boolean;
  readonly onOpen: (project: Project) => unknown;
  readonly onDownload: (plugin: Plugin) => unknown;
}

export function ResultTable({ reports, clashes, showsAccounts, onOpen, onDownload }: TableProps): ReactNode {
  const t = useTranslations();
  const [detailed, setDetailed] = useState<Report>();
  const clashing = new Set(clashes.flatMap(({ plugins }) => plugins));
  const errorsOf = ({ findings }: Report): RuleFinding[] => findings.filter(({ severity }) => severity === "error");
  const [only] = reports.length === 1 ? reports : [];
  return (
    <>
      <div className="card">
        <table className="w-full text-start [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2 [&_th]:text-start">
          <thead className="text-sm text-muted max-md:sr-only">
            <tr>
              {(["package", "verdict", "actions"] as const).map((column) => (
                <th key={column} className="font-medium">
                  <span className={clsx(column === "actions" && "sr-only")}>{t(`import.columns.${column}`)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {reports.map((report, index) => {
              const { plugin } = report;
              return (
                <tr
                  key={index}
                  className="border-t max-md:flex max-md:flex-wrap max-md:items-center max-md:first:border-0"
                >
                  <th scope="row" className="font-normal max-md:w-full">
                    <p className="font-semibold">{quoted(plugin.name)}</p>
                    <p className="text-sm text-muted">
                      {t("preview.contents", { skills: plugin.skills.length, connectors: plugin.connectors.length })}
                    </p>
                  </th>
                  <td>
                    <div className="flex flex-wrap gap-1.5">
                      <VerdictBadge report={report} />
                      {clashing.has(plugin) && <Badge tone="warn">{t("import.clashBadge")}</Badge>}
                    </div>
                  </td>
                  <td>
                    <div className="flex flex-wrap gap-2 md:justify-end">
                      {showsAccounts && (
                        <Button small look="quiet" onClick={() => setDetailed(report)}>
                          {t("import.details")}
                        </Button>
                      )}
                      {report.ready && (
                        <Button small icon={Download} onClick={() => onDownload(plugin)}>
                          {t("builder.download")}
                        </Button>
                      )}
                      <Button
                        small
                        look={showsAccounts ? "plain" : "primary"}
                        icon={Pencil}
                        onClick={() => onOpen(plugin.project)}
                      >
                        {t("import.open")}
                      </Button>
                    </div>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {only && <FindingList findings={errorsOf(only)} plugin={only.plugin} />}
      {detailed && (
        <Dialog
          wide
          title={quoted(detailed.plugin.name)}
          description={t("account.lead")}
          onClose={() => setDetailed(undefined)}
        >
          <FindingList findings={errorsOf(detailed)} plugin={detailed.plugin} />
          <Account entries={detailed.plugin.project.notes?.account ?? []} />
        </Dialog>
      )}
    </>
  );
}
