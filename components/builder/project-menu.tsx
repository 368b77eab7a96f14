import { Archive, ArrowRightLeft, Braces, ListChecks, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Account } from "../preview/account";
import { Dialog } from "../ui/dialog";
import { Menu } from "../ui/menu";
import { saveBackup } from "../workspace/save-backup";
import { useAttempt } from "../workspace/use-failure";
import { useBuilder } from "./builder-context";
import { ExportDialog } from "./export-dialog";
import { HistoryDialog } from "./history-dialog";

export function ProjectMenu(): ReactNode {
  const t = useTranslations();
  const { plugin, go } = useBuilder();
  const attempt = useAttempt();
  const [dialog, setDialog] = useState<"history" | "export" | "account">();
  const close = (): void => setDialog(undefined);
  const account = plugin.project.notes?.account;
  const items = [
    { label: t("builder.saveBackup"), icon: Archive, onSelect: () => attempt(() => saveBackup(plugin.project)) },
    { label: t("history.title"), icon: RotateCcw, onSelect: () => setDialog("history") },
    { label: t("export.title"), icon: ArrowRightLeft, onSelect: () => setDialog("export") },
    ...(account ? [{ label: t("account.title"), icon: ListChecks, onSelect: () => setDialog("account") }] : []),
    { label: t("builder.steps.source"), icon: Braces, onSelect: () => go({ step: "source" }) },
  ];
  return (
    <>
      <Menu label={t("builder.more")} items={items} />
      {dialog === "history" && <HistoryDialog onClose={close} />}
      {dialog === "export" && <ExportDialog onClose={close} />}
      {dialog === "account" && (
        <Dialog wide title={t("account.title")} description={t("account.lead")} onClose={close}>
          <Account entries={account ?? []} />
        </Dialog>
      )}
    </>
  );
}
