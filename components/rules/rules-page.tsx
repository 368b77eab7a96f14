"use client";

import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useTranslations } from "use-intl";
import { catalogue, type RuleCode, type RuleGroup, ruleGroups } from "@/lib/core/rules/catalogue";
import type { Rule } from "@/lib/core/rules/rule";
import { ruleFinder } from "@/lib/i18n/find-rules";
import { severityTones } from "../findings/finding-list";
import { TextField } from "../ui/field";
import { PageHeading } from "../ui/layout";
import { Badge } from "../ui/tone";
import { SiteFrame } from "../workspace/site-frame";
import { useWording } from "../workspace/use-wording";

export function RulesPage(): ReactNode {
  const t = useTranslations("rules");
  const wording = useWording();
  const [typed, setTyped] = useState("");
  const query = useDeferredValue(typed).trim();
  const isSearching = query !== "";
  const find = useMemo(() => (isSearching ? ruleFinder(wording) : undefined), [isSearching, wording]);
  const found = find?.(query).flatMap((code) => catalogue.filter((rule) => rule.code === code));
  return (
    <SiteFrame title={t("title")}>
      <PageHeading title={t("title")} lead={t("lead", { count: catalogue.length })} />
      <div role="search" className="card p-4 sm:p-5">
        <TextField
          label={t("search")}
          help={t("searchHelp")}
          placeholder="ASKILL-P006"
          rows={1}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {found ? (
        <Group title={t("found", { count: found.length })} rules={found} />
      ) : (
        <>
          <ul className="grid gap-3 text-sm sm:grid-cols-3">
            {(["error", "warning", "advice"] as const).map((severity) => (
              <li key={severity} className="space-y-1">
                <SeverityBadge severity={severity} />
                <p className="text-muted">{t(`meaning.${severity}`)}</p>
              </li>
            ))}
          </ul>
          {(Object.keys(ruleGroups) as RuleGroup[]).map((group) => (
            <Group key={group} title={t(`groups.${group}`)} rules={ruleGroups[group]} />
          ))}
        </>
      )}
    </SiteFrame>
  );
}

function SeverityBadge({ severity }: Pick<Rule, "severity">): ReactNode {
  const t = useTranslations("findings.severity");
  return (
    <Badge icon tone={severityTones[severity]}>
      {t(severity)}
    </Badge>
  );
}

function Group({ title, rules }: { title: string; rules: readonly Rule<RuleCode>[] }): ReactNode {
  const t = useTranslations("rules");
  const wording = useWording();
  return (
    <section className="space-y-3">
      <h2 aria-live="polite" className="text-xl font-semibold">
        {title}
      </h2>
      {rules.map(({ code, severity, platformCode, basis, reportedAs }) => {
        const { name, why, remedy } = wording.rule(code);
        const facts = [
          [t("why"), why],
          [t("remedy"), remedy],
          [t("basis"), basis.map((source) => wording.basis(source)).join("; ")],
          ...(reportedAs ? [[t("reportedAs"), reportedAs.map((words) => `“${words}”`).join(", ")]] : []),
        ];
        return (
          <article
            key={code}
            id={code}
            className="card space-y-2 p-4 target:border-accent target:ring-1 target:ring-accent sm:px-5"
          >
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <h3 className="me-auto font-semibold">{name}</h3>
              {platformCode && <span className="text-sm font-semibold text-muted">{platformCode}</span>}
              <a href={`#${code}`} className="font-mono text-sm text-muted underline underline-offset-2">
                {code}
              </a>
              <SeverityBadge severity={severity} />
            </div>
            <dl className="grid gap-x-4 gap-y-1 text-sm sm:grid-cols-[9rem_1fr]">
              {facts.map(([term, fact]) => (
                <div key={term} className="contents">
                  <dt className="text-muted">{term}</dt>
                  <dd>{fact}</dd>
                </div>
              ))}
            </dl>
          </article>
        );
      })}
    </section>
  );
}
