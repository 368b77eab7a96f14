import { Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useMessages, useTranslations } from "use-intl";
import { quotedPhrasesIn } from "@/lib/core/guide/phrases";
import { type Estimate, type Match, requestMatcher } from "@/lib/core/review/will-it-fire";
import { limits } from "@/lib/core/spec/limits";
import { IconButton } from "../ui/button";
import { EntryField } from "../ui/entry-field";
import { Disclosure, Section } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { Meter } from "../ui/meter";
import { Notice } from "../ui/tone";
import { useBuilder } from "./builder-context";

export function WillItFire(): ReactNode {
  const t = useTranslations("fire");
  const { builtIn } = useMessages().fire;
  const { plugin, change } = useBuilder();
  const [typed, setTyped] = useState("");
  const { skills } = plugin;
  const estimate = useMemo(
    () =>
      requestMatcher([
        ...skills
          .slice(0, 2 * limits.skills)
          .map(({ index, title, description = "" }) => ({ index, title, description })),
        ...Object.entries(builtIn).map(([title, description]) => ({ title, description })),
      ]),
    [skills, builtIn],
  );
  const kept = plugin.project.notes?.testRequests ?? [];
  const setKept = (testRequests: string[]): void => void change(() => [{ op: "note", notes: { testRequests } }]);
  const request = typed.trim();
  const keep = (): void => {
    if (request && !kept.includes(request)) setKept([request, ...kept]);
    setTyped("");
  };
  // The skills' own phrases are requests too, and show a contest before the user has thought of one.
  const contested = useMemo(
    () =>
      [
        ...new Set(
          skills.slice(0, limits.skills).flatMap(({ description = "" }) => quotedPhrasesIn(description).slice(0, 8)),
        ),
      ].filter((phrase) => estimate(phrase).rivals),
    [skills, estimate],
  );

  return (
    <Section title={t("title")} lead={t("lead")}>
      <EntryField
        label={t("request.label")}
        help={t("request.help")}
        placeholder={t("request.example")}
        action={t("keep")}
        value={typed}
        onChange={setTyped}
        onEnter={keep}
      />
      <div role="status" className="empty:hidden">
        {request && <Matches estimate={estimate(request)} />}
      </div>
      <LongList items={kept} first={20} label={t("kept")} className="divide-y border-t">
        {(text) => (
          <li key={text} className="space-y-1.5 py-3 last:pb-0">
            <div className="flex items-center justify-between gap-2">
              <p className="font-medium">“{text}”</p>
              <IconButton
                icon={Trash2}
                label={t("remove", { text })}
                onClick={() => setKept(kept.filter((other) => other !== text))}
              />
            </div>
            <Matches estimate={estimate(text)} />
          </li>
        )}
      </LongList>
      {contested.length > 0 && (
        <Disclosure lazy summary={t("contested", { count: contested.length })}>
          {contested.map((phrase) => (
            <div key={phrase} className="space-y-1.5">
              <p className="font-medium">“{phrase}”</p>
              <Matches estimate={estimate(phrase)} />
            </div>
          ))}
        </Disclosure>
      )}
    </Section>
  );
}

function Matches({ estimate: { matches, rivals } }: { estimate: Estimate }): ReactNode {
  const t = useTranslations("fire");
  const nameOf = ({ title, index }: Match): string => (index === undefined ? t("builtInName", { name: title }) : title);
  return (
    <div className="space-y-2">
      {matches.map((match, place) => (
        <Meter
          key={place}
          label={nameOf(match)}
          fraction={match.strength}
          text={t("onWords", { words: match.words.join(", ") })}
        />
      ))}
      {!matches.some(({ index }) => index !== undefined) && <Notice tone="neutral">{t("noMatch")}</Notice>}
      {rivals && <Notice tone="warn">{t("compete", { first: nameOf(rivals[0]), second: nameOf(rivals[1]) })}</Notice>}
    </div>
  );
}
