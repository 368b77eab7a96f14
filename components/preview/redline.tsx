import { type ReactNode, useCallback } from "react";
import { useTranslations } from "use-intl";
import { inWorker } from "@/lib/browser/worker";
import type { Content } from "@/lib/core/files/content";
import { useAsync } from "../ui/use-async";

const mostCharacters = 4_000;
const mostParts = 1_500;

export function Redline({ before, after }: { before?: Content; after?: Content }): ReactNode {
  const t = useTranslations("preview");
  const { value: parts } = useAsync(useCallback(() => inWorker("redlineOf", [before, after]), [before, after]));
  return (
    <div
      dir="auto"
      className="min-h-10 rounded-lg border bg-page px-3 py-2 font-mono text-[0.8125rem] leading-relaxed whitespace-pre-wrap"
    >
      {parts?.slice(0, mostParts).map(({ kind, text }, index) => {
        const shown =
          text.length > mostCharacters
            ? `${text.slice(0, mostCharacters)}\n${t("moreCharacters", { count: text.length - mostCharacters })}\n`
            : text;
        if (kind === "added")
          return (
            <ins key={index} className="bg-good-soft text-good">
              {shown}
            </ins>
          );
        if (kind === "removed")
          return (
            <del key={index} className="bg-bad-soft text-bad">
              {shown}
            </del>
          );
        return (
          <span key={index} className="text-muted">
            {kind === "skipped" ? "⋯\n" : shown}
          </span>
        );
      })}
      {parts && parts.length > mostParts && <p className="font-sans font-semibold">{t("moreChanges")}</p>}
    </div>
  );
}
