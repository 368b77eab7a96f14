import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { useStore } from "zustand";
import { jsonFile } from "@/lib/core/plugin/parsed-file";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { textAt } from "@/lib/core/syntax/json";
import { quoted } from "@/lib/i18n/wording";
import { mostVersions } from "@/lib/workspace/session";
import type { Version } from "@/lib/workspace/storage";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { LongList } from "../ui/long-list";
import { useBuilder } from "./builder-context";

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("history");
  const format = useFormatter();
  const { session, readOnly, announce } = useBuilder();
  const versions = useStore(session.store, (state) => state.versions);
  const restore = (version: Version): void => {
    session.restore(version);
    onClose();
    announce(t("restored"));
  };
  return (
    <Dialog
      title={t("title")}
      description={t(versions.length > 0 ? "lead" : "none", { count: mostVersions })}
      onClose={onClose}
    >
      <LongList items={versions} className="divide-y">
        {(version, index) => {
          const when = format.dateTime(version.at, { dateStyle: "medium", timeStyle: "medium" });
          const number = quoted(textAt(jsonFile(version.files, manifestPath).value, ["version"]) ?? "?");
          return (
            <li key={index} className="flex items-center justify-between gap-3 py-2.5">
              <div>
                <p className="font-medium">{t(`kinds.${version.kind}`, { version: number })}</p>
                <p className="text-sm text-muted">{when}</p>
              </div>
              <Button small icon={RotateCcw} className="shrink-0" disabled={readOnly} onClick={() => restore(version)}>
                {t("restore")}
              </Button>
            </li>
          );
        }}
      </LongList>
    </Dialog>
  );
}
