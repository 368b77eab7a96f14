import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import { create } from "zustand";
import { Button, IconButton } from "./button";
import { ToneIcon } from "./tone";

interface Toast {
  readonly text: string;
  /** A bad one stays until it is dismissed. */
  readonly tone?: "good" | "warn" | "bad";
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

const useToast = create<{ toast?: Toast }>(() => ({}));

export function notify(toast: Toast | undefined): void {
  useToast.setState({ toast });
}

/** Takes a toast down if it is still the one that is shown. */
export function withdraw(toast: Toast): void {
  if (useToast.getState().toast === toast) notify(undefined);
}

export function Toasts(): ReactNode {
  const t = useTranslations("common");
  const { toast } = useToast();
  const [held, setHeld] = useState<Toast>();
  useEffect(() => {
    if (!toast || toast.tone === "bad" || held === toast) return;
    const timer = setTimeout(() => withdraw(toast), toast.action ? 15_000 : 6_000);
    return () => clearTimeout(timer);
  }, [toast, held]);
  return (
    <div role="status" className="pointer-events-none fixed inset-x-3 bottom-4 z-50 flex justify-center print:hidden">
      {toast && (
        <div
          onPointerEnter={() => setHeld(toast)}
          onPointerLeave={() => setHeld(undefined)}
          onFocus={() => setHeld(toast)}
          className="card pointer-events-auto flex max-w-xl items-center gap-3 py-2 ps-4 pe-2 shadow-xl"
        >
          <ToneIcon tone={toast.tone ?? "good"} />
          <p className="py-1">{toast.text}</p>
          {toast.action && (
            <Button
              small
              className="shrink-0"
              onClick={() => {
                withdraw(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          <IconButton icon={X} label={t("dismiss")} onClick={() => withdraw(toast)} />
        </div>
      )}
    </div>
  );
}
