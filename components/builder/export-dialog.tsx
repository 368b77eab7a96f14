import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type ExportFormat, exportFormats, exportPlugin } from "@/lib/core/convert/export-plugin";
import { fileStemOf } from "@/lib/core/plugin/package-name";
import { Dialog } from "../ui/dialog";
import { Choices } from "../ui/field";
import { Notice } from "../ui/tone";
import { useAttempt } from "../workspace/use-failure";
import { useBuilder } from "./builder-context";

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("export");
  const { plugin, report, saveZip } = useBuilder();
  const attempt = useAttempt();
  const [format, setFormat] = useState<ExportFormat>("claude-plugin");
  const leaks = report.findings.filter(({ code }) => code === "secret-found");
  const save = (): void => {
    onClose();
    void attempt(() => saveZip(exportPlugin(plugin, format), `${fileStemOf(plugin)}-${format}.zip`));
  };
  return (
    <Dialog
      title={t("title")}
      description={t("lead")}
      onClose={onClose}
      submit={{ label: t("save"), disabled: leaks.length > 0, onSubmit: save }}
    >
      <Choices
        legend={t("format")}
        value={format}
        options={exportFormats.map((value) => ({ value, label: t(`formats.${value}`) }))}
        onChange={setFormat}
      />
      {!report.ready && (
        <Notice tone={leaks.length > 0 ? "bad" : "warn"} title={t(leaks.length > 0 ? "holdsSecret" : "notReady")} />
      )}
    </Dialog>
  );
}
