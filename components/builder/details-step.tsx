import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import { rememberPublisher } from "@/lib/browser/preferences";
import { setAccentColor, setManifestVersion } from "@/lib/core/edits/manifest-edits";
import { publisherKeys, publisherOf } from "@/lib/core/edits/new-project";
import { defaultAccentColor, isHexColor } from "@/lib/core/pictures/stand-in-icons";
import { limits } from "@/lib/core/spec/limits";
import {
  defaultManifestVersion,
  isManifestVersion,
  manifestPath,
  manifestVersions,
} from "@/lib/core/spec/manifest-versions";
import { textAt } from "@/lib/core/syntax/json";
import { findingsAt } from "@/lib/workspace/located-findings";
import { fieldId } from "@/lib/workspace/places";
import { Button } from "../ui/button";
import { Select, TextField } from "../ui/field";
import { Disclosure, PageHeading, Section } from "../ui/layout";
import { useBuilder } from "./builder-context";
import { ManifestField } from "./live-field";
import { Locked, Problems } from "./problems";

export function DetailsStep(): ReactNode {
  const t = useTranslations("details");
  const { plugin, report } = useBuilder();
  const heading = <PageHeading title={t("title")} lead={t("lead")} />;
  if (!plugin.manifest)
    return (
      <>
        {heading}
        <Locked file={manifestPath} />
      </>
    );
  const words = (
    key: "name" | "fullName" | "short" | "full",
  ): { label: string; help: string; placeholder: string } => ({
    label: t(`${key}.label`),
    help: t(`${key}.help`),
    placeholder: t(`${key}.example`),
  });
  // The others show beside their fields.
  const withoutField = findingsAt(report, { step: "details" }).filter(({ at }) =>
    /^(name|description|developer|id|manifestVersion)$/.test(at.path?.join() ?? ""),
  );
  return (
    <>
      {heading}
      <Problems findings={withoutField} />
      <Section title={t("about")}>
        <ManifestField path={["name", "short"]} limit={limits.shortName} {...words("name")} />
        <ManifestField path={["description", "short"]} limit={limits.shortDescription} {...words("short")} />
        <ManifestField path={["description", "full"]} limit={limits.fullDescription} rows={3} {...words("full")} />
        <ManifestField
          path={["name", "full"]}
          limit={limits.fullName}
          optional={plugin.manifest.manifestVersion !== "devPreview"}
          {...words("fullName")}
        />
      </Section>
      <PublisherFields />
      <MoreSettings />
    </>
  );
}

function PublisherFields(): ReactNode {
  const t = useTranslations("publisher");
  const { plugin } = useBuilder();
  // Only what the user typed is remembered, never the publisher of a package that they merely opened.
  const wasTyped = useRef(false);
  useEffect(() => {
    if (wasTyped.current) rememberPublisher(publisherOf(plugin.manifest));
  }, [plugin.manifest]);
  return (
    <div onInput={() => (wasTyped.current = true)}>
      <Section title={t("title")} lead={t("lead")}>
        {publisherKeys.map((key) => (
          <ManifestField
            key={key}
            path={["developer", key]}
            isAddress={key !== "name"}
            limit={key === "name" ? limits.publisherName : undefined}
            label={t(`${key}.label`)}
            help={t(`${key}.help`)}
            placeholder={t(`${key}.example`)}
          />
        ))}
      </Section>
    </div>
  );
}

function MoreSettings(): ReactNode {
  const t = useTranslations("details");
  const { plugin, change, go } = useBuilder();
  const text = (key: string): string => textAt(plugin.manifest, [key]) ?? "";
  const [version, color] = [text("manifestVersion"), text("accentColor")];
  return (
    <Disclosure summary={t("more")} className="card p-4 sm:p-5">
      <ManifestField path={["version"]} label={t("version.label")} help={t("version.help")} placeholder="1.0.0" />
      <div className="flex items-start gap-3">
        <ManifestField
          className="grow"
          path={["accentColor"]}
          label={t("color.label")}
          help={t("color.help")}
          placeholder={defaultAccentColor}
          write={(typed) => setAccentColor(plugin, typed)}
        />
        <input
          type="color"
          aria-label={t("color.pick")}
          className="h-10 w-14 shrink-0 cursor-pointer self-end rounded-lg border border-edge p-1"
          value={isHexColor(color) ? color : defaultAccentColor}
          onChange={({ target }) => void change((now) => setAccentColor(now, target.value.toUpperCase()), "color")}
        />
      </div>
      <Select
        id={fieldId(["manifestVersion"])}
        label={t("manifestVersion.label")}
        help={t("manifestVersion.help", { version: defaultManifestVersion })}
        value={version}
        onChange={({ target: { value } }) =>
          isManifestVersion(value) && void change((now) => setManifestVersion(now, value))
        }
      >
        {[...new Set([...manifestVersions, version])].map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
      <TextField id={fieldId(["id"])} label={t("id.label")} help={t("id.help")} value={text("id")} readOnly />
      <Button small onClick={() => go({ step: "source" })}>
        {t("editSource")}
      </Button>
    </Disclosure>
  );
}
