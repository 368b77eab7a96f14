import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { SignIn } from "@/lib/core/plugin/connector";
import type { Comparison, Difference, DifferenceKind } from "@/lib/core/review/compare";
import type { HostUse } from "@/lib/core/review/safety";
import { quoted } from "@/lib/i18n/wording";
import { LongList } from "../ui/long-list";
import { type Tone, ToneIcon } from "../ui/tone";
import { ChangeList } from "./change-list";

const tones: Partial<Record<DifferenceKind, Tone>> = {
  sameApp: "good",
  versionRaised: "good",
  unchanged: "good",
  connectorRemoved: "info",
  scriptRemoved: "info",
  skillAdded: "info",
  skillRemoved: "info",
  skillRenamed: "info",
  skillChanged: "info",
};

export function useDifferenceText(): (difference: Difference) => string {
  const t = useTranslations();
  return ({ kind, args = {} }) => {
    const text = (key: string): string => quoted(String(args[key] ?? ""));
    const signIn = (key: string): string => (args[key] ? t(`signIn.${args[key] as SignIn}.name`) : "");
    return t(`compare.differences.${kind}`, {
      name: text("name"),
      from: text("from"),
      to: text("to"),
      text: text("text"),
      before: signIn("before"),
      signIn: signIn("signIn"),
      use: args.use ? t(`safety.uses.${args.use as HostUse}`) : "",
    });
  };
}

/** What an approver must know, then the changed words. */
export function Differences({ comparison: { differences, changes } }: { comparison: Comparison }): ReactNode {
  const t = useTranslations("compare");
  const textOf = useDifferenceText();
  return (
    <>
      <LongList items={differences} label={t("summary")} className="space-y-1.5">
        {(difference, index) => (
          <li key={index} className="flex gap-2.5">
            <ToneIcon tone={tones[difference.kind] ?? "warn"} className="mt-0.5 size-4.5" />
            {textOf(difference)}
          </li>
        )}
      </LongList>
      {changes.length > 0 && (
        <div className="space-y-2">
          <h3 className="font-semibold">{t("files", { count: changes.length })}</h3>
          <ChangeList changes={changes} />
        </div>
      )}
    </>
  );
}
