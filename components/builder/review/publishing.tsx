import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useMessages, useTranslations } from "use-intl";
import { sameFiles } from "@/lib/core/files/content";
import { hostOfConnector } from "@/lib/core/plugin/connector";
import { fileStemOf } from "@/lib/core/plugin/package-name";
import { type Plugin, pluginOf } from "@/lib/core/plugin/plugin";
import { type StoreCheck, storeChecks } from "@/lib/core/review/store-checks";
import { iconSafeArea } from "@/lib/core/spec/limits";
import { textAt } from "@/lib/core/syntax/json";
import { quoted } from "@/lib/i18n/wording";
import type { Version } from "@/lib/workspace/storage";
import { CopyBlock } from "../../ui/copy-block";
import { Choices } from "../../ui/field";
import { Section } from "../../ui/layout";
import { ToneIcon } from "../../ui/tone";
import { useAsync } from "../../ui/use-async";
import { useBuilder } from "../builder-context";

const routes = ["me", "organisation", "developer", "store"] as const;

/** How to get the package that was last downloaded into Cowork. */
export function Publishing({ version }: { version: Version }): ReactNode {
  const t = useTranslations("publish");
  const { publish } = useMessages();
  const { plugin } = useBuilder();
  const [route, setRoute] = useState<(typeof routes)[number]>();
  const downloaded = useMemo(() => pluginOf({ files: version.files, zipFaults: [] }), [version]);
  // It holds only letters, digits, dots and hyphens, so double quotes are safe in every shell.
  const file = `${fileStemOf(downloaded)}.zip`;
  const hosts = [...new Set(downloaded.connectors.map(hostOfConnector))].join(", ");
  const message = t("message", {
    file,
    name: quoted(downloaded.name),
    description: quoted(textAt(downloaded.manifest, ["description", "short"]) ?? ""),
    skills: downloaded.skills.length,
    connections: hosts ? t("connectsTo", { hosts }) : t("connectsToNothing"),
  });

  return (
    <Section title={t("title")} lead={t(sameFiles(version.files, plugin.files) ? "lead" : "leadChanged", { file })}>
      <Choices
        legend={t("question")}
        value={route}
        className="sm:grid-cols-2"
        options={routes.map((value) => ({ value, label: t(`routes.${value}.label`), help: t(`routes.${value}.help`) }))}
        onChange={setRoute}
      />
      {route && (
        <>
          <ol aria-label={t("steps")} className="list-decimal space-y-1.5 ps-5 marker:font-semibold">
            {Object.keys(publish.routes[route].steps).map((step) => (
              <li key={step}>{t(`routes.${route}.steps.${step as "first"}`, { file })}</li>
            ))}
          </ol>
          {route === "organisation" && <CopyBlock label={t("messageLabel")} text={message} />}
          {route === "developer" && (
            <>
              <CopyBlock
                isCode
                label={t("withToolkit")}
                text={`atk auth login\natk install --file-path "${file}" --scope Personal`}
              />
              <CopyBlock
                isCode
                label={t("withWiqd")}
                text={["validate --mode deep", "provision", "package", "share"]
                  .map((verb) => `wiqd plugin ${verb}`)
                  .join("\n")}
              />
            </>
          )}
          {route === "store" && <StoreChecklist plugin={plugin} />}
          <div className="grid gap-4 border-t pt-4 text-sm sm:grid-cols-2">
            <div className="space-y-1">
              <h3 className="font-semibold">{t("update")}</h3>
              <p className="text-muted">
                {t("updateText")} {t(`routes.${route}.update`)}
              </p>
            </div>
            <div className="space-y-1">
              <h3 className="font-semibold">{t("obstacles")}</h3>
              <ul className="list-disc space-y-1 ps-4 text-muted">
                {(["barriers", "mobile", "rejected"] as const).map((key) => (
                  <li key={key}>{t(`obstacle.${key}`)}</li>
                ))}
              </ul>
            </div>
          </div>
        </>
      )}
    </Section>
  );
}

function StoreChecklist({ plugin }: { plugin: Plugin }): ReactNode {
  const t = useTranslations("publish.store");
  const { value: checks } = useAsync(useCallback(() => storeChecks(plugin), [plugin]));
  if (!checks) return null;
  const item = (key: string, text: string, isMet?: boolean): ReactNode => (
    <li key={key} className="flex gap-2.5">
      <ToneIcon
        tone={isMet === undefined ? "neutral" : isMet ? "good" : "bad"}
        label={t(isMet === undefined ? "yours" : isMet ? "met" : "notMet")}
        className="mt-0.5 size-4.5"
      />
      {text}
    </li>
  );
  return (
    <ul aria-label={t("title")} className="space-y-1.5 rounded-lg border p-4">
      {(Object.keys(checks) as StoreCheck[]).map((key) =>
        item(key, t(`checks.${key}`, { size: iconSafeArea }), checks[key]),
      )}
      {item("shop", t("shop"))}
      {plugin.connectors.length > 0 && item("uptime", t("uptime"))}
    </ul>
  );
}
