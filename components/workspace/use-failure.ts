import { useLocale, useMessages, useTranslations } from "use-intl";
import { Refusal } from "@/lib/core/files/refusal";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { notify } from "../ui/toasts";

/** Says in plain words why something did not happen. */
export function useFailureText(): (error: unknown) => string {
  const t = useTranslations("common");
  const locale = useLocale();
  const { refusals } = useMessages();
  return (error) => {
    if (error instanceof Refusal) return describeRefusal(error, locale, refusals);
    const isUnreadable = error instanceof Error && /^Not(Readable|Found)Error$/.test(error.name);
    return isUnreadable
      ? t("fileUnreadable")
      : t("unexpected", { detail: error instanceof Error ? error.message : "" });
  };
}

/** Runs something that may fail, and tells the user if it does. Resolves to whether it worked. */
export function useAttempt(): (work: () => unknown) => Promise<boolean> {
  const failureText = useFailureText();
  return async (work) => {
    try {
      await work();
      return true;
    } catch (error) {
      notify({ text: failureText(error), tone: "bad" });
      return false;
    }
  };
}
