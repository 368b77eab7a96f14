import { useEffect, useEffectEvent } from "react";
import { useTranslations } from "use-intl";
import { siteFile } from "@/lib/browser/site";
import { notify } from "../ui/toasts";

/** Keeps the whole studio for use without a network, and says when a newer one is waiting. */
export function useOffline(): void {
  const t = useTranslations("site");
  const announce = useEffectEvent(() => notify({ text: t("updateReady") }));
  useEffect(() => {
    if (process.env.NODE_ENV !== "production" || !("serviceWorker" in navigator)) return;
    void navigator.serviceWorker.getRegistration(siteFile("")).then(
      (known) => {
        if (!known?.waiting) return;
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        known.waiting.postMessage("take-over-if-alone");
      },
      () => undefined,
    );
    const register = async (): Promise<void> => {
      const registration = await navigator.serviceWorker.register(siteFile("service-worker.js"));
      const tellIfWaiting = (): void => void (registration.waiting && navigator.serviceWorker.controller && announce());
      registration.addEventListener("updatefound", () =>
        registration.installing?.addEventListener("statechange", tellIfWaiting),
      );
      tellIfWaiting();
    };
    // Fetching everything must not compete with the page's own start. A private window may refuse it.
    const timer = setTimeout(() => void register().catch(() => undefined), 1_000);
    return () => clearTimeout(timer);
  }, []);
}
