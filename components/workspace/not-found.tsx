"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { buttonClass } from "../ui/button";
import { PageHeading } from "../ui/layout";
import { SiteFrame } from "./site-frame";

export function DeadEnd({ title, text, children }: { title: string; text: string; children?: ReactNode }): ReactNode {
  const t = useTranslations("site");
  return (
    <SiteFrame title={title}>
      <PageHeading title={title} lead={text} />
      <div className="flex flex-wrap gap-2">
        {children}
        <Link href="/" className={buttonClass({ look: children ? "plain" : "primary" })}>
          {t("toHome")}
        </Link>
      </div>
    </SiteFrame>
  );
}

export function NotFound(): ReactNode {
  const t = useTranslations("site");
  return <DeadEnd title={t("notFound")} text={t("notFoundText")} />;
}
