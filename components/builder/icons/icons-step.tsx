import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pictureBlobOf, pictureOf } from "@/lib/core/files/content";
import { iconKinds, iconSizes } from "@/lib/core/spec/limits";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { findingsAt } from "@/lib/workspace/located-findings";
import { BlobImage } from "../../ui/blob-image";
import { PageHeading, Section } from "../../ui/layout";
import { useBuilder } from "../builder-context";
import { Locked, Problems } from "../problems";
import { LogoFitter } from "./logo-fitter";
import { SymbolPicker } from "./symbol-picker";

export function IconsStep(): ReactNode {
  const t = useTranslations("icons");
  const { plugin, report } = useBuilder();
  const heading = <PageHeading title={t("title")} lead={t("lead")} />;
  if (!plugin.manifest)
    return (
      <>
        {heading}
        <Locked file={manifestPath} />
      </>
    );

  return (
    <>
      {heading}
      <Problems findings={findingsAt(report, { step: "icons" })} />
      <Section title={t("current")} lead={t(pictureOf(plugin.icons.color.content)?.standIn ? "standIn" : "realSize")}>
        <div className="grid gap-3 sm:grid-cols-2">
          <Ground isDark={false} />
          <Ground isDark />
        </div>
      </Section>
      <SymbolPicker />
      <LogoFitter />
    </>
  );
}

function Ground({ isDark }: { isDark: boolean }): ReactNode {
  const t = useTranslations("icons");
  const { icons } = useBuilder().plugin;
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center justify-center gap-5 rounded-lg border p-4 forced-color-adjust-none",
        isDark ? "bg-[#202027]" : "bg-white",
      )}
    >
      {iconKinds.map((kind) => {
        const blob = pictureBlobOf(icons[kind].content);
        const size = iconSizes[kind];
        // Microsoft's apps tint the outline icon to suit the ground.
        const look = kind === "color" ? "rounded-3xl ring-1 ring-black/10" : !isDark && "brightness-[0.3]";
        return (
          blob && (
            <BlobImage
              key={kind}
              blob={blob}
              alt={t(`${kind}${isDark ? "OnDark" : "OnLight"}`)}
              style={{ width: size, height: size }}
              className={clsx("object-contain", look)}
            />
          )
        );
      })}
    </div>
  );
}
