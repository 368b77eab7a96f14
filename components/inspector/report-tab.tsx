import { Download, Printer } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { dropNameOf, type DroppedFile } from "@/lib/browser/dropped-file";
import { saveFile } from "@/lib/browser/save-file";
import { inWorker } from "@/lib/browser/worker";
import { publisherOf } from "@/lib/core/edits/new-project";
import { fileStemOf } from "@/lib/core/plugin/package-name";
import type { Report } from "@/lib/core/rules/check";
import type { Place } from "@/lib/core/rules/finding";
import { limits } from "@/lib/core/spec/limits";
import { textAt } from "@/lib/core/syntax/json";
import { type OutlineItem, type OutlineSection, printOutline } from "@/lib/core/syntax/print-markdown";
import { withoutSecrets } from "@/lib/core/syntax/secrets";
import { visible } from "@/lib/i18n/message-values";
import { quoted } from "@/lib/i18n/wording";
import { usePlaceText } from "../findings/use-place-text";
import { useDifferenceText } from "../preview/differences";
import { RenderedText } from "../preview/rendered-text";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import { useWording } from "../workspace/use-wording";
import type { Compared } from "./compare-tab";
import { useListingFacts } from "./overview-tab";
import { useSafetyTopics } from "./use-safety-topics";

interface ReportProps {
  readonly dropped: readonly DroppedFile[];
  readonly report: Report;
  readonly compared: Compared | undefined;
}

const mostItems = 200;

export function ReportTab(props: ReportProps): ReactNode {
  const t = useTranslations("report");
  const { dropped, report } = props;
  const zip = report.plugin.project.zipBytes === undefined ? undefined : dropped[0]?.file;
  const digest = useAsync(useCallback(async () => zip && inWorker("sha256", [zip]), [zip]));
  const markdown = printOutline(useReportSections(props, digest.value ?? t(zip ? "noDigest" : "noZip")));
  if (digest.pending)
    return (
      <p role="status" className="text-muted">
        {t("preparing")}
      </p>
    );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <p className="me-auto text-muted">{t("lead")}</p>
        <Button icon={Printer} onClick={() => print()}>
          {t("print")}
        </Button>
        <Button icon={Download} onClick={() => saveFile(markdown, `${fileStemOf(report.plugin)}-report.md`)}>
          {t("save")}
        </Button>
      </div>
      <article aria-label={t("name")} className="card p-5 sm:p-8 print:border-0 print:p-0">
        <RenderedText text={markdown} limit={Infinity} />
      </article>
    </>
  );
}

function useReportSections({ dropped, report, compared }: ReportProps, digest: string): OutlineSection[] {
  const t = useTranslations();
  const format = useFormatter();
  const wording = useWording();
  const [madeAt] = useState(() => new Date());
  const { plugin, findings } = report;
  const placeText = usePlaceText(plugin.files);
  const differenceText = useDifferenceText();
  const listingFacts = useListingFacts(plugin);
  const topics = useSafetyTopics(plugin);
  const prose = (text = ""): string =>
    visible(withoutSecrets(text.slice(0, limits.fullDescription)).replace(/\s+/g, " "));
  const list = <Item,>(items: readonly Item[], itemOf: (item: Item) => OutlineItem): OutlineItem[] => [
    ...items.slice(0, mostItems).map(itemOf),
    ...(items.length > mostItems ? [{ text: t("report.more", { count: items.length - mostItems }) }] : []),
  ];
  const section = (title: string, items: OutlineItem[]): OutlineSection => ({
    title,
    items,
    text: items.length > 0 ? undefined : t("report.none"),
  });
  const placesText = (places: readonly Place[]): string =>
    places[0]?.file ? ` (${places.slice(0, 5).map(placeText).join("; ")}${places.length > 5 ? "; …" : ""})` : "";

  return [
    {
      title: t("report.title", { name: quoted(plugin.name || dropNameOf(dropped)) }),
      text: prose(textAt(plugin.manifest, ["description", "short"])),
      items: [
        [t("report.verdict"), t(report.ready ? "findings.ready" : "findings.notReady")],
        [t("report.file"), quoted(dropNameOf(dropped))],
        ["SHA-256", digest],
        [t("publisher.title"), quoted(publisherOf(plugin.manifest).name)],
        ...listingFacts,
        [t("report.made"), format.dateTime(madeAt, { dateStyle: "long", timeStyle: "short" })],
      ].map(([lead, text = ""]) => ({ lead, text })),
    },
    ...(compared
      ? [
          section(
            t("compare.since", { name: compared.name }),
            list(compared.comparison.differences, (difference) => ({ text: differenceText(difference) })),
          ),
        ]
      : []),
    section(
      t("findings.problems"),
      list(findings, (finding) => ({
        lead: t(`findings.severity.${finding.severity}`),
        text: `${wording.finding(finding, plugin).title}${placesText([finding.at])} ${finding.platformCode ?? finding.code}`,
      })),
    ),
    section(
      t("skills.title"),
      list(plugin.skills, ({ title, description }) => ({ lead: quoted(title), text: prose(description) })),
    ),
    section(
      t("connectors.title"),
      list(plugin.connectors, ({ title, address, signIn }) => ({
        lead: quoted(title),
        text: `${prose(address)} · ${t(`signIn.${signIn}.name`)}`,
      })),
    ),
    ...topics.map(({ title, lead, facts }) => ({
      title,
      text: lead,
      items: list(facts, ({ subject, remark = "", places }) => ({ lead: subject, text: remark + placesText(places) })),
    })),
    { title: t("report.about"), text: t("report.aboutText"), items: [] },
  ];
}
