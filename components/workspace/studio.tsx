"use client";

import type { ReactNode } from "react";
import { Toasts } from "../ui/toasts";
import { LanguageProvider } from "./language";

/** What every screen stands on. */
export function Studio({ children }: { children: ReactNode }): ReactNode {
  return (
    <LanguageProvider>
      {children}
      <Toasts />
    </LanguageProvider>
  );
}
