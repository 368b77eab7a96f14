"use client";

import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useEffect, useState } from "react";
import { useForm } from "react-hook-form";
import { useTranslations } from "use-intl";
import { fixTools } from "@/lib/browser/fix-tools";
import { rememberedPublisher, rememberPublisher } from "@/lib/browser/preferences";
import { inWorker } from "@/lib/browser/worker";
import { displayNameOf } from "@/lib/core/convert/convert-listing";
import type { Conversion } from "@/lib/core/convert/convert-plugin";
import type { Survey } from "@/lib/core/convert/survey";
import { type Publisher, publisherKeys } from "@/lib/core/edits/new-project";
import { quoted } from "@/lib/i18n/wording";
import { publisherForm } from "@/lib/workspace/forms";
import { answersFor, firstChoices, suggestedPublisher, withLeftovers } from "@/lib/workspace/import-choices";
import { Button } from "../ui/button";
import { PageHeading } from "../ui/layout";
import { Progress } from "../ui/progress";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { usePendingImport } from "../workspace/open-drop";
import { OpenZone } from "../workspace/open-zone";
import { SiteFrame } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { PluginPicker } from "./plugin-picker";
import { PluginQuestions } from "./plugin-questions";
import { PublisherQuestions } from "./publisher-questions";
import { Results } from "./results";

export function Importer(): ReactNode {
  const t = useTranslations("import");
  const { survey, name = "" } = usePendingImport();
  return (
    <SiteFrame title={t("title")}>
      {survey ? (
        <Import survey={survey} name={quoted(name)} />
      ) : (
        <>
          <PageHeading title={t("title")} lead={t("emptyLead")} />
          <OpenZone />
        </>
      )}
    </SiteFrame>
  );
}

function Import({ survey, name }: { survey: Survey; name: string }): ReactNode {
  const t = useTranslations("import");
  const failureText = useFailureText();
  const { plugins, leftovers } = survey;
  const [suggested] = useState(() => suggestedPublisher(survey, rememberedPublisher()));
  const [choices, setChoices] = useState(() => plugins.map(() => firstChoices));
  const [conversions, setConversions] = useState<readonly Conversion[]>();
  const form = useForm<Publisher>({ resolver: zodResolver(publisherForm), defaultValues: suggested.publisher });
  const job = useJob();
  const [only] = plugins.length === 1 ? plugins : [];
  const hasResults = conversions !== undefined;
  useEffect(() => {
    scrollTo({ top: 0 });
    document.querySelector("h1")?.focus();
  }, [hasResults]);

  const convert = (publisher: Publisher): Promise<void> =>
    job.run(async (signal, onProgress) => {
      // Only what the user typed is remembered, never what the source says.
      const typed = publisherKeys.filter((key) => publisher[key] && publisher[key] !== suggested.publisher[key]);
      rememberPublisher({ ...rememberedPublisher(), ...Object.fromEntries(typed.map((key) => [key, publisher[key]])) });
      const answers = answersFor(survey, choices, { publisher, fallbackPublisher: suggested.fallback });
      const done = await inWorker("convert", [survey, answers, fixTools.decodePicture, onProgress], signal);
      setConversions(only ? done.map((conversion) => withLeftovers(conversion, leftovers)) : done);
    });

  if (conversions)
    return (
      <Results conversions={conversions} leftovers={only ? [] : leftovers} onBack={() => setConversions(undefined)} />
    );
  const chosen = choices.filter(({ isChosen }) => isChosen).length;
  return (
    <form
      noValidate
      className="mx-auto max-w-3xl space-y-5"
      onSubmit={(event) => void form.handleSubmit(convert)(event)}
    >
      <PageHeading
        title={t("heading", { name: only ? quoted(displayNameOf(only)) : name })}
        lead={only ? t("foundOne", { format: t(`formats.${only.format}`) }) : t("foundMany", { count: plugins.length })}
      />
      <PublisherQuestions form={form} varies={suggested.varies} />
      {only ? (
        <PluginQuestions found={only} choices={choices[0] ?? firstChoices} onChange={(next) => setChoices([next])} />
      ) : (
        <PluginPicker plugins={plugins} choices={choices} onChange={setChoices} />
      )}
      {job.error !== undefined && <Notice tone="bad" role="alert" title={failureText(job.error)} />}
      <div className="bottom-3 [@media(min-width:48rem)_and_(min-height:32rem)]:sticky">
        {job.progress === undefined ? (
          <div className="card flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3 shadow-lg">
            <p className="grow basis-60 text-sm text-muted">{t("nothingYet")}</p>
            <Button type="submit" look="primary" className="shrink-0" disabled={chosen === 0}>
              {t("convert", { count: chosen })}
            </Button>
          </div>
        ) : (
          <Progress label={t("converting")} fraction={job.progress} onCancel={job.cancel} />
        )}
      </div>
    </form>
  );
}
