import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { AccountEntry } from "@/lib/core/files/notes";
import { quoted } from "@/lib/i18n/wording";
import { Disclosure } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { ToneIcon } from "../ui/tone";
import { useWording } from "../workspace/use-wording";

const fates = [
  ["leftOut", "warn"],
  ["changed", "info"],
  ["carried", "good"],
] as const;

/** What a conversion did with each part of its source. */
export function Account({ entries }: { entries: readonly AccountEntry[] }): ReactNode {
  const t = useTranslations("account");
  const wording = useWording();
  return fates.map(([fate, tone]) => {
    const own = entries.filter((entry) => entry.fate === fate);
    if (own.length === 0) return null;
    const summary = (
      <>
        <ToneIcon tone={tone} />
        {t(fate, { count: own.length })}
      </>
    );
    return (
      <Disclosure key={fate} lazy summary={summary} startsOpen={fate !== "carried"}>
        <LongList items={own} first={8} label={t(fate, { count: own.length })} className="ms-5.5 divide-y text-sm">
          {({ kind, subject, reasons }, index) => (
            <li key={index} className="py-1.5">
              <p className="font-medium">{t(`kinds.${kind}`, { name: quoted(subject) })}</p>
              <p className="text-muted">{wording.reasons(reasons)}</p>
            </li>
          )}
        </LongList>
      </Disclosure>
    );
  });
}
