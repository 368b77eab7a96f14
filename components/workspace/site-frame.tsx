import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { siteFile } from "@/lib/browser/site";
import { buttonClass } from "../ui/button";
import { LanguageSwitch } from "./language";

export function Logo(): ReactNode {
  return <img src={siteFile("icon.svg")} alt="" width={28} height={28} className="shrink-0" />;
}

export function PageTitle({ title }: { title?: string }): ReactNode {
  const t = useTranslations("common");
  return <title>{title ? `${title} – ${t("appName")}` : t("appName")}</title>;
}

export function SkipLink(): ReactNode {
  const t = useTranslations("common");
  return (
    <a
      href="#main"
      className={clsx(buttonClass({ look: "primary" }), "fixed start-2 top-2 z-50 not-focus:sr-only")}
      onClick={(event) => {
        event.preventDefault();
        document.getElementById("main")?.focus();
      }}
    >
      {t("skipToContent")}
    </a>
  );
}

const pages = [
  ["/", "plugins"],
  ["/inspect/", "inspect"],
  ["/rules/", "rules"],
] as const;

/** The frame of every screen but the builder. */
export function SiteFrame({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const t = useTranslations();
  const pathname = usePathname();
  return (
    <div className="flex min-h-dvh flex-col">
      <PageTitle title={title} />
      <header className="border-b bg-surface print:hidden">
        <SkipLink />
        <div className="mx-auto flex max-w-5xl flex-wrap items-center gap-x-6 gap-y-1 px-4 py-2.5 sm:px-6">
          <Link href="/" prefetch={false} className="me-auto flex items-center gap-2.5 rounded font-semibold">
            <Logo />
            {t("common.appName")}
          </Link>
          <nav aria-label={t("site.pages")} className="flex flex-wrap gap-1">
            {pages.map(([href, name]) => (
              <Link
                key={href}
                href={href}
                prefetch={false}
                aria-current={pathname === href ? "page" : undefined}
                className="rounded-lg px-3 py-1.5 font-medium text-muted hover:text-ink aria-[current]:bg-raised aria-[current]:text-ink forced-colors:aria-[current]:underline"
              >
                {t(`site.${name}`)}
              </Link>
            ))}
          </nav>
          <LanguageSwitch />
        </div>
      </header>
      <main id="main" tabIndex={-1} className="mx-auto w-full max-w-5xl grow space-y-6 px-4 py-8 sm:px-6 print:p-0">
        {children}
      </main>
      <footer className="mx-auto w-full max-w-5xl px-4 py-6 text-sm text-muted sm:px-6 print:hidden">
        {t("site.notAffiliated")}{" "}
        <a href={siteFile("licences.txt")} className="underline underline-offset-2">
          {t("site.licences")}
        </a>
      </footer>
    </div>
  );
}
