import { ArrowLeft, Download } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useCallback, useState } from "react";
import { useTranslations } from "use-intl";
import { fixTools } from "@/lib/browser/fix-tools";
import { saveFile } from "@/lib/browser/save-file";
import { siteFile } from "@/lib/browser/site";
import { inWorker } from "@/lib/browser/worker";
import { clashesAmong } from "@/lib/core/convert/clashes";
import type { Conversion } from "@/lib/core/convert/convert-plugin";
import type { AccountEntry } from "@/lib/core/files/notes";
import type { Project } from "@/lib/core/files/project";
import { fileStemOf, zipNamesOf } from "@/lib/core/plugin/package-name";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { check, type Report } from "@/lib/core/rules/check";
import { quoted } from "@/lib/i18n/wording";
import { Account } from "../preview/account";
import { Button } from "../ui/button";
import { PageHeading, Section } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { Progress } from "../ui/progress";
import { notify } from "../ui/toasts";
import { Notice } from "../ui/tone";
import { useAsync } from "../ui/use-async";
import { useJob } from "../ui/use-job";
import { builderAddress } from "../workspace/builder-address";
import { createProject } from "../workspace/sessions";
import { useUnsavedSessions } from "../workspace/unsaved-sessions";
import { useFailureText } from "../workspace/use-failure";
import { ResultTable } from "./result-table";

interface ResultsProps {
  readonly conversions: readonly Conversion[];
  /** What belongs to none of the plugins. */
  readonly leftovers: readonly AccountEntry[];
  readonly onBack: () => void;
}

export function Results({ conversions, leftovers, onBack }: ResultsProps): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const failureText = useFailureText();
  const job = useJob();
  const [created, setCreated] = useState<ReadonlyMap<Project, string>>(new Map());
  const { value: reports } = useAsync(
    useCallback(() => checkEach(conversions.flatMap(({ packages }) => packages)), [conversions]),
  );
  const ready = reports?.filter((report) => report.ready).map(({ plugin }) => plugin) ?? [];
  const clashes = clashesAmong(reports?.map(({ plugin }) => plugin) ?? []);
  const [only] = conversions.length === 1 ? conversions : [];

  // The parts of a split plugin are saved together, or the others would be lost with this page.
  const open = (project: Project): Promise<void> =>
    job.run(async () => {
      const parts = conversions.find(({ packages }) => packages.includes(project))?.packages ?? [];
      const ids = new Map(created);
      for (const part of [...parts.filter((other) => other !== project), project])
        ids.set(part, ids.get(part) ?? (await createProject(part)));
      setCreated(ids);
      const address = builderAddress(ids.get(project) ?? "");
      // A new tab keeps the table, unless storage has refused the project and only this tab has it.
      if (only || useUnsavedSessions.getState().length > 0 || !window.open(siteFile(address.slice(1)), "_blank"))
        router.push(address);
    });

  const download = (plugins: readonly Plugin[]): Promise<void> =>
    job.run(async (signal, onProgress) => {
      const [first] = plugins;
      if (first && plugins.length === 1)
        return saveFile(await inWorker("writeZip", [first.files, onProgress], signal), `${fileStemOf(first)}.zip`);
      const names = zipNamesOf(plugins);
      const packages = new Map(plugins.map(({ files }, index) => [names[index] ?? "", files]));
      saveFile(await inWorker("writeZipOfZips", [packages, onProgress], signal), "cowork-packages-unzip-first.zip");
      notify({ text: t("import.downloadedAll") });
    });

  const actions = (
    <>
      <Button icon={ArrowLeft} onClick={onBack}>
        {t("import.changeAnswers")}
      </Button>
      {(reports?.length ?? 0) > 1 && (
        <Button look="primary" icon={Download} disabled={ready.length === 0} onClick={() => void download(ready)}>
          {t("import.downloadAll", { count: ready.length })}
        </Button>
      )}
    </>
  );
  return (
    <>
      <PageHeading
        title={t("import.result")}
        lead={reports && t("import.resultLead", { ready: ready.length, count: reports.length })}
        actions={actions}
      />
      {Boolean(job.progress) && (
        <Progress label={t("builder.packing")} fraction={job.progress ?? 0} onCancel={job.cancel} />
      )}
      {job.error !== undefined && <Notice tone="bad" role="alert" title={failureText(job.error)} />}
      {reports && (
        <ResultTable
          reports={reports}
          clashes={clashes}
          showsAccounts={!only}
          onOpen={open}
          onDownload={(plugin) => download([plugin])}
        />
      )}
      {clashes.length > 0 && (
        <Notice tone="warn" title={t("import.clashes")}>
          <LongList items={clashes} first={6} className="list-disc ps-4">
            {({ kind, name, plugins }, index) => (
              <li key={index}>
                {t(`import.clash.${kind}`, {
                  name: quoted(name),
                  plugins: quoted(plugins.map((plugin) => plugin.name).join(", ")),
                })}
              </li>
            )}
          </LongList>
        </Notice>
      )}
      {only && (
        <Section title={t("account.title")} lead={t("account.lead")}>
          <Account entries={only.account} />
        </Section>
      )}
      {leftovers.length > 0 && (
        <Section title={t("import.rest")}>
          <Account entries={leftovers} />
        </Section>
      )}
    </>
  );
}

/** With pauses, since a marketplace has hundreds. */
async function checkEach(projects: readonly Project[]): Promise<Report[]> {
  const reports: Report[] = [];
  for (const project of projects) {
    await fixTools.pause?.();
    reports.push(check(project));
  }
  return reports;
}
