import { useLocale } from "use-intl";
import { formatBytes } from "@/lib/i18n/message-values";

export function useFileSize(): (bytes: number) => string {
  const locale = useLocale();
  return (bytes) => formatBytes(bytes, locale);
}
