"use client";

import { Plus, ShieldCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "../ui/button";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { builderAddress } from "../workspace/builder-address";
import { OpenZone } from "../workspace/open-zone";
import { SiteFrame } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { ProjectCards } from "./project-cards";

// The rules and parsers stay out of the first page that anyone loads.
const actions = (): Promise<typeof import("./actions")> => import("./actions");

export function Home(): ReactNode {
  const t = useTranslations("home");
  const router = useRouter();
  const failureText = useFailureText();
  const starting = useJob();

  const edit = (id: string): void => router.push(builderAddress(id));

  const start = (): Promise<void> => starting.run(async () => edit(await (await actions()).startBlank()));

  const error = starting.error;

  return (
    <SiteFrame>
      <div className="space-y-3 pb-2 sm:pt-4">
        <h1 className="text-3xl font-semibold tracking-tight sm:text-4xl">{t("title")}</h1>
        <p className="max-w-2xl text-lg text-muted">{t("lead")}</p>
        <p className="flex gap-2 text-sm text-muted">
          <ShieldCheck className="size-4.5 shrink-0 text-good" />
          {t("private")}
        </p>
      </div>
      <Button look="primary" icon={Plus} busy={starting.progress !== undefined} onClick={() => void start()}>
        {t("start")}
      </Button>
      <OpenZone />
      {error !== undefined && <Notice tone="bad" role="alert" title={failureText(error)} />}
      <ProjectCards />
    </SiteFrame>
  );
}
