import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { retypeText } from "@/lib/core/edits/edit";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { PageHeading } from "../ui/layout";
import { useBuilder } from "./builder-context";
import { Problems } from "./problems";
import { SourceEditor } from "./source-editor";

export function ManifestSource(): ReactNode {
  const t = useTranslations("builder");
  const { plugin, report, change } = useBuilder();
  const { content } = plugin.manifestFile;
  const write = (text: string): void =>
    void change(() => [retypeText(manifestPath, content?.text, text)], manifestPath);
  return (
    <>
      <PageHeading title={t("steps.source")} lead={t("sourceLead")} />
      <SourceEditor
        file={manifestPath}
        fileName={manifestPath}
        label={manifestPath}
        onChange={write}
        className="card h-[60dvh] min-h-72 overflow-hidden"
      />
      <Problems findings={report.findings.filter(({ at }) => at.file === manifestPath)} />
    </>
  );
}
