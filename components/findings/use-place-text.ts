import { useTranslations } from "use-intl";
import type { FileTree } from "@/lib/core/files/content";
import type { Place } from "@/lib/core/rules/finding";
import { lineOf } from "@/lib/core/rules/locate";
import { quoted } from "@/lib/i18n/wording";

/** A place as "file, line 3". */
export function usePlaceText(files: FileTree): (place: Place) => string {
  const t = useTranslations("findings");
  return (place) => {
    const [file, line] = [quoted(place.file ?? ""), lineOf(files, place)];
    return line === undefined ? file : t("place", { file, line });
  };
}
