import clsx from "clsx";
import { Globe } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { IntlProvider, useLocale, useTranslations } from "use-intl";
import { create } from "zustand";
import { readPreference, writePreference } from "@/lib/browser/preferences";
import type { Language } from "@/lib/core/spec/skill-words";
import { firstKnownLanguage, languageNames } from "@/lib/i18n/languages";
import app from "@/lib/i18n/messages/en/app.json";
import refusals from "@/lib/i18n/messages/en/refusals.json";
import type { RuleMessages } from "@/lib/i18n/wording";
import { useAttempt } from "./use-failure";

const english = { ...app, refusals };

declare module "use-intl" {
  interface AppConfig {
    Messages: typeof english;
    Locale: Language;
  }
}

interface Spoken {
  readonly language: Language;
  readonly messages: typeof english;
  /** Absent for English, whose rules only the screens that show findings load. */
  readonly rules?: RuleMessages;
}

/** English is in the pages themselves. Any other language is fetched when it is chosen. */
export const useSpoken = create<Spoken>(() => ({ language: "en", messages: english }));

let wanted: Language = "en";

async function speak(language: Language): Promise<void> {
  wanted = language;
  const part = async (name: string): Promise<unknown> =>
    ((await import(`@/lib/i18n/messages/${language}/${name}.json`)) as { default: unknown }).default;
  const [own, ownRefusals, rules] =
    language === "en" ? [app, refusals] : await Promise.all(["app", "refusals", "rules"].map(part));
  if (wanted !== language) return;
  useSpoken.setState({ language, messages: { ...(own as object), refusals: ownRefusals }, rules } as Spoken);
  document.documentElement.lang = language;
}

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const { language, messages } = useSpoken();
  useEffect(() => {
    // If it cannot be fetched, English stays.
    speak(firstKnownLanguage([readPreference("language") ?? "", ...navigator.languages])).catch(() => undefined);
  }, []);
  return (
    <IntlProvider locale={language} messages={messages} timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}>
      {children}
    </IntlProvider>
  );
}

export function LanguageSwitch({ className }: { className?: string }): ReactNode {
  const t = useTranslations("site");
  const language = useLocale();
  const attempt = useAttempt();
  const choose = (chosen: Language): void => {
    writePreference("language", chosen);
    void attempt(() => speak(chosen));
  };
  return (
    <label className={clsx("flex items-center gap-1 text-muted", className)}>
      <Globe className="size-4 shrink-0" />
      <select
        aria-label={t("language")}
        className="min-h-8 rounded-lg bg-transparent px-1 hover:text-ink [&>option]:bg-surface [&>option]:text-ink"
        value={language}
        onChange={({ target }) => choose(target.value as Language)}
      >
        {Object.entries(languageNames).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
