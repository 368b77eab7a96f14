import clsx from "clsx";
import { Download, Redo2, Undo2 } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { SessionState } from "@/lib/workspace/session";
import { VerdictBadge } from "../findings/verdict";
import { Button, IconButton } from "../ui/button";
import { LanguageSwitch } from "../workspace/language";
import { Logo, SkipLink } from "../workspace/site-frame";
import { useBuilder } from "./builder-context";
import { ProjectMenu } from "./project-menu";

interface HeaderProps {
  readonly state: SessionState;
  readonly isPacking: boolean;
  readonly onTravel: (to: "past" | "future") => void;
}

export function BuilderHeader({ state, isPacking, onTravel }: HeaderProps): ReactNode {
  const t = useTranslations("builder");
  const { plugin, report, go, download } = useBuilder();
  const { saving, readOnly, past, future } = state;
  return (
    <header className="top-0 z-30 flex flex-wrap items-center gap-x-3 gap-y-2 border-b bg-surface px-4 py-2 md:px-5 [@media(min-width:48rem)_and_(min-height:32rem)]:sticky">
      <SkipLink />
      <div className="flex min-w-0 grow basis-72 items-center gap-3">
        <Link
          href="/"
          prefetch={false}
          aria-label={t("allPlugins")}
          title={t("allPlugins")}
          className="shrink-0 rounded-lg"
        >
          <Logo />
        </Link>
        <p className="truncate font-semibold">{plugin.name || t("untitled")}</p>
        <p className={clsx("me-auto shrink-0 text-sm", saving === "failed" ? "font-semibold text-bad" : "text-muted")}>
          {readOnly ? t("readOnly") : t(`saving.${saving}`)}
        </p>
        <div className="flex">
          <IconButton
            icon={Undo2}
            label={t("undo")}
            aria-disabled={readOnly || past.length === 0}
            onClick={() => onTravel("past")}
          />
          <IconButton
            icon={Redo2}
            label={t("redo")}
            aria-disabled={readOnly || future.length === 0}
            onClick={() => onTravel("future")}
          />
          <ProjectMenu />
        </div>
      </div>
      <div className="flex grow flex-wrap items-center justify-between gap-x-3 gap-y-2 md:grow-0">
        <LanguageSwitch className="text-sm max-sm:hidden" />
        <button type="button" aria-live="polite" className="flex rounded-full" onClick={() => go({ step: "review" })}>
          <VerdictBadge report={report} />
        </button>
        <Button look="primary" icon={Download} busy={isPacking} onClick={download}>
          {t("download")}
        </Button>
      </div>
    </header>
  );
}
