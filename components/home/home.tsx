"use client";

import { Plus, ScanSearch, ShieldCheck } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button, buttonClass } from "../ui/button";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { builderAddress } from "../workspace/builder-address";
import { OpenZone } from "../workspace/open-zone";
import { SiteFrame } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { ProjectCards } from "./project-cards";
import { TemplateCards } from "./template-cards";

// The rules and parsers stay out of the first page that anyone loads.
const loadActions = (): Promise<typeof import("./actions")> => import("./actions");

export function Home(): ReactNode {
  const t = useTranslations("home");
  const router = useRouter();
  const failureText = useFailureText();
  const { run, progress, error } = useJob();
  const start = (create: (actions: Awaited<ReturnType<typeof loadActions>>) => Promise<string>): void => {
    if (progress === undefined) void run(async () => router.push(builderAddress(await create(await loadActions()))));
  };

  return (
    <SiteFrame>
      <div className="space-y-3 sm:pt-2">
        <h1 className="text-3xl font-semibold tracking-tight sm:text-4xl">{t("title")}</h1>
        <p className="max-w-3xl text-lg text-muted">{t("lead")}</p>
        <p className="flex gap-2 text-sm text-muted">
          <ShieldCheck className="size-4.5 shrink-0 text-good" />
          {t("private")}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          look="primary"
          icon={Plus}
          busy={progress !== undefined}
          onClick={() => start(({ startBlank }) => startBlank())}
        >
          {t("start")}
        </Button>
        <Link href="/inspect/" prefetch={false} className={buttonClass()}>
          <ScanSearch className="size-4" />
          {t("inspect")}
        </Link>
      </div>
      {error !== undefined && <Notice tone="bad" role="alert" title={failureText(error)} />}
      <OpenZone />
      <ProjectCards />
      <TemplateCards onChoose={(...choice) => start(({ startFromTemplate }) => startFromTemplate(...choice))} />
    </SiteFrame>
  );
}
