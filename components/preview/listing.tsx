import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pictureBlobOf } from "@/lib/core/files/content";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { textAt } from "@/lib/core/syntax/json";
import { PluginIcon } from "./plugin-icon";

/** The plugin as people see it in a list of plugins. */
export function Listing({ plugin, full }: { plugin: Plugin; full?: boolean }): ReactNode {
  const t = useTranslations("preview");
  const text = (...path: string[]): string => textAt(plugin.manifest, path)?.trim().slice(0, 5_000) ?? "";
  const [publisher, short, long] = [
    text("developer", "name"),
    text("description", "short"),
    text("description", "full"),
  ];
  return (
    <div className="space-y-3">
      <div className="flex items-center gap-3">
        <PluginIcon blob={pictureBlobOf(plugin.icons.color.content)} className={full ? "size-16" : "size-12"} />
        <div className="min-w-0">
          <p className={clsx("line-clamp-2 font-semibold", full && "text-lg", !plugin.name && "text-muted")}>
            {plugin.name || t("noName")}
          </p>
          <p className="line-clamp-1 text-sm text-muted">{publisher || t("noPublisher")}</p>
        </div>
      </div>
      <p className={clsx(full ? "font-medium" : "line-clamp-3 text-sm", !short && "text-muted")}>
        {short || t("noDescription")}
      </p>
      {full && long !== short && <p className="whitespace-pre-line text-muted">{long}</p>}
      <p className="text-sm text-muted">
        {t("contents", { skills: plugin.skills.length, connectors: plugin.connectors.length })}
      </p>
    </div>
  );
}
