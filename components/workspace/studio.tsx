"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useTranslations } from "use-intl";
import { Button } from "../ui/button";
import { ErrorBoundary } from "../ui/error-boundary";
import { Toasts } from "../ui/toasts";
import { LanguageProvider } from "./language";
import { DeadEnd } from "./not-found";
import { useOffline } from "./offline";

/** What every screen stands on. */
export function Studio({ children }: { children: ReactNode }): ReactNode {
  return (
    <LanguageProvider>
      <Screen>{children}</Screen>
      <Toasts />
    </LanguageProvider>
  );
}

function Screen({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("site");
  const pathname = usePathname();
  useOffline();
  // A browser opens a file that misses its drop target, and so leaves the page.
  useEffect(() => {
    const ignore = (event: DragEvent): void =>
      void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
    for (const type of ["dragover", "drop"] as const) addEventListener(type, ignore);
    return () => (["dragover", "drop"] as const).forEach((type) => removeEventListener(type, ignore));
  }, []);
  return (
    <ErrorBoundary
      key={pathname}
      fallback={(_error, retry) => (
        <DeadEnd title={t("crashed")} text={t("crashedText")}>
          <Button look="primary" onClick={retry}>
            {t("tryAgain")}
          </Button>
        </DeadEnd>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
