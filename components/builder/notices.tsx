import { Download, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useStore } from "zustand";
import type { Session } from "@/lib/workspace/session";
import { Button } from "../ui/button";
import { Notice } from "../ui/tone";
import { saveBackup } from "../workspace/save-backup";
import { useAttempt } from "../workspace/use-failure";

function BackupButton({ session }: { session: Session }): ReactNode {
  const t = useTranslations("builder");
  const attempt = useAttempt();
  return (
    <Button small icon={Download} onClick={() => void attempt(() => saveBackup(session.state.project))}>
      {t("saveBackup")}
    </Button>
  );
}

export function Crash({
  session,
  error,
  onRetry,
}: {
  session: Session;
  error: unknown;
  onRetry: () => void;
}): ReactNode {
  const t = useTranslations("builder");
  const actions = (
    <>
      <BackupButton session={session} />
      <Button small icon={RotateCcw} onClick={onRetry}>
        {t("tryAgain")}
      </Button>
    </>
  );
  return (
    <Notice tone="bad" role="alert" title={t("crashed")} actions={actions}>
      <p>{t("crashedText")}</p>
      <p className="text-muted">{error instanceof Error ? error.message.slice(0, 300) : ""}</p>
    </Notice>
  );
}

/** What the user must know for as long as it lasts. */
export function StandingNotices({ session, onTakeOver }: { session: Session; onTakeOver: () => void }): ReactNode {
  const t = useTranslations("builder");
  const readOnly = useStore(session.store, (state) => state.readOnly);
  const hasFailed = useStore(session.store, (state) => state.saving === "failed");
  const retry = (
    <>
      <BackupButton session={session} />
      <Button small icon={RotateCcw} onClick={() => void session.flush()}>
        {t("tryAgain")}
      </Button>
    </>
  );
  return (
    <>
      {hasFailed && (
        <Notice tone="bad" role="alert" title={t("cannotSave")} actions={retry}>
          {t("cannotSaveText")}
        </Notice>
      )}
      {readOnly && (
        <Notice
          tone="warn"
          role="alert"
          title={t("otherTab")}
          actions={
            <Button small onClick={onTakeOver}>
              {t("takeOver")}
            </Button>
          }
        >
          {t("otherTabText")}
        </Notice>
      )}
    </>
  );
}
