import type { ReactNode } from "react";
import { IntlProvider } from "use-intl";
import app from "@/lib/i18n/messages/en/app.json";
import refusals from "@/lib/i18n/messages/en/refusals.json";

const english = { ...app, refusals };

declare module "use-intl" {
  interface AppConfig {
    Messages: typeof english;
  }
}

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <IntlProvider locale="en" messages={english} timeZone={Intl.DateTimeFormat().resolvedOptions().timeZone}>
      {children}
    </IntlProvider>
  );
}
