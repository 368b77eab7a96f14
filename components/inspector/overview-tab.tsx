import { FileText } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pictureBlobOf } from "@/lib/core/files/content";
import { type Connector, connectorValue, hostOfConnector } from "@/lib/core/plugin/connector";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { bodyOf, type Skill } from "@/lib/core/plugin/skill";
import { toolsOfConnector } from "@/lib/core/plugin/tools";
import type { Place } from "@/lib/core/rules/finding";
import { limits } from "@/lib/core/spec/limits";
import { textAt } from "@/lib/core/syntax/json";
import { quoted } from "@/lib/i18n/wording";
import { Listing } from "../preview/listing";
import { LoadingLayers } from "../preview/loading-layers";
import { RenderedText } from "../preview/rendered-text";
import { ToolList } from "../preview/tool-list";
import { BlobImage } from "../ui/blob-image";
import { Button } from "../ui/button";
import { Disclosure, Section } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { Badge } from "../ui/tone";
import { useFileSize } from "../workspace/use-file-size";

interface OverviewProps {
  readonly plugin: Plugin;
  /** Absent while the files are still being read. */
  readonly onShow?: (place: Place) => void;
}

export function OverviewTab({ plugin, onShow }: OverviewProps): ReactNode {
  const t = useTranslations();
  const { skills, connectors } = plugin;
  if (!plugin.manifest && skills.length === 0) return <p className="text-muted">{t("inspect.noOverview")}</p>;
  return (
    <>
      {plugin.manifest && (
        <Section title={t("inspect.listing")}>
          <div className="grid gap-x-8 gap-y-4 md:grid-cols-[3fr_2fr]">
            <Listing plugin={plugin} full />
            <ListingFacts plugin={plugin} />
          </div>
        </Section>
      )}
      {skills.length > 0 && (
        <Section title={t("skills.title")} lead={t("inspect.skillsLead")}>
          <LongList items={skills} first={limits.skills} className="divide-y">
            {(skill) => <SkillOverview key={skill.folder} skill={skill} onShow={onShow} />}
          </LongList>
        </Section>
      )}
      {connectors.length > 0 && (
        <Section title={t("connectors.title")}>
          <LongList items={connectors} first={limits.connectors} className="divide-y">
            {(connector) => <ConnectorOverview key={connector.index} plugin={plugin} connector={connector} />}
          </LongList>
        </Section>
      )}
      {onShow && skills.length > 0 && (
        <Section title={t("layers.title")} lead={t("layers.lead")}>
          <LoadingLayers skills={skills} />
        </Section>
      )}
    </>
  );
}

export function useListingFacts({ manifest }: Plugin): [label: string, value: string][] {
  const t = useTranslations();
  const text = (...path: string[]): string => quoted(textAt(manifest, path) ?? "") || "–";
  return [
    [t("details.version.label"), text("version")],
    ...(["websiteUrl", "privacyUrl", "termsOfUseUrl"] as const).map((key): [string, string] => [
      t(`publisher.${key}.label`),
      text("developer", key),
    ]),
    [t("details.id.label"), text("id")],
    [t("details.manifestVersion.label"), text("manifestVersion")],
  ];
}

function ListingFacts({ plugin }: { plugin: Plugin }): ReactNode {
  const t = useTranslations("icons");
  const outline = pictureBlobOf(plugin.icons.outline.content);
  return (
    <dl className="grid grid-cols-[auto_1fr] content-start gap-x-4 gap-y-1.5 text-sm [&_dt]:wrap-normal [&_dt]:text-muted">
      {useListingFacts(plugin).map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
      {outline && (
        <>
          <dt>{t("outline")}</dt>
          <dd>
            <BlobImage
              blob={outline}
              alt={t("outlineOnDark")}
              className="size-10 rounded-lg bg-[#202027] object-contain p-1 forced-color-adjust-none"
            />
          </dd>
        </>
      )}
    </dl>
  );
}

function SkillOverview({ skill, onShow }: { skill: Skill } & Pick<OverviewProps, "onShow">): ReactNode {
  const t = useTranslations();
  const size = useFileSize();
  return (
    <li className="space-y-1 py-3 first:pt-0 last:pb-0">
      <h3 className="font-semibold">{quoted(skill.title)}</h3>
      <p className="text-muted">
        {skill.description?.trim().slice(0, 2 * limits.skillDescription) || t("skills.noDescription")}
      </p>
      <Disclosure
        lazy
        summary={
          <span className="text-sm">{t("inspect.instructionsAndFiles", { count: skill.companions.length })}</span>
        }
      >
        <LongList items={skill.companions} first={limits.companions} className="flex flex-wrap gap-2">
          {({ path, name, content }) => (
            <li key={path} className="max-w-full">
              <Button small icon={FileText} disabled={!onShow} onClick={() => onShow?.({ file: path })}>
                {quoted(name)} <span className="shrink-0 font-normal text-muted">{size(content.size)}</span>
              </Button>
            </li>
          )}
        </LongList>
        <div className="rounded-lg border p-4">
          <RenderedText text={bodyOf(skill)} />
        </div>
      </Disclosure>
    </li>
  );
}

function ConnectorOverview({ plugin, connector }: { plugin: Plugin; connector: Connector }): ReactNode {
  const t = useTranslations();
  const tools = toolsOfConnector(plugin, connector);
  const description = connectorValue(connector, "description");
  return (
    <li className="space-y-2 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="me-auto font-semibold">{quoted(connector.title)}</h3>
        <Badge tone="info">{quoted(hostOfConnector(connector)) || t("inspect.noHost")}</Badge>
        {connector.isRemote && <Badge>{t(`signIn.${connector.signIn}.name`)}</Badge>}
      </div>
      {typeof description === "string" && (
        <p className="text-muted">{description.slice(0, limits.connectorDescription)}</p>
      )}
      {tools.length > 0 ? <ToolList tools={tools} /> : <p className="text-sm text-muted">{t("tools.notInPackage")}</p>}
    </li>
  );
}
