import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { Place } from "@/lib/core/rules/finding";
import { usePlaceText } from "../findings/use-place-text";
import { LongList } from "../ui/long-list";
import { Badge } from "../ui/tone";
import { useSafetyTopics } from "./use-safety-topics";

export function SafetyTab({ plugin, onShow }: { plugin: Plugin; onShow: (place: Place) => void }): ReactNode {
  const t = useTranslations("safety");
  const placeText = usePlaceText(plugin.files);
  return (
    <>
      <p className="text-muted">{t("lead")}</p>
      <div className="card divide-y">
        {useSafetyTopics(plugin).map(({ key, title, lead, facts }) => (
          <section key={key} aria-label={title} className="grid gap-x-8 gap-y-2 p-4 sm:p-5 md:grid-cols-[18rem_1fr]">
            <div>
              <h2 className="flex items-center gap-2 font-semibold">
                {title}
                <Badge tone={facts.length > 0 ? "info" : "neutral"}>{facts.length}</Badge>
              </h2>
              {facts.length > 0 && <p className="text-sm text-muted">{lead}</p>}
            </div>
            {facts.length === 0 && <p className="text-muted">{lead}</p>}
            <LongList items={facts} first={10} className="min-w-0 space-y-3">
              {({ subject, remark, places }, index) => (
                <li key={index}>
                  <p>
                    <code className="me-1 text-sm font-semibold">{subject}</code>{" "}
                    <span className="text-sm text-muted">{remark}</span>
                  </p>
                  <LongList items={places} first={3}>
                    {(place, number) => (
                      <li key={number}>
                        <button type="button" className="link min-h-6 text-start text-sm" onClick={() => onShow(place)}>
                          {placeText(place)}
                        </button>
                      </li>
                    )}
                  </LongList>
                </li>
              )}
            </LongList>
          </section>
        ))}
      </div>
    </>
  );
}
