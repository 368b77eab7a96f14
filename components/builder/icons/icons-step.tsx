import clsx from "clsx";
import { ImageUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { decodePicture } from "@/lib/browser/decode-picture";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import { setIcons } from "@/lib/core/edits/manifest-edits";
import { pictureBlobOf, pictureOf } from "@/lib/core/files/content";
import { iconKinds, iconSizes } from "@/lib/core/spec/limits";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { findingsAt } from "@/lib/workspace/located-findings";
import { BlobImage } from "../../ui/blob-image";
import { DropZone } from "../../ui/drop-zone";
import { PageHeading, Section } from "../../ui/layout";
import { useBuilder } from "../builder-context";
import { Locked, Problems } from "../problems";

export function IconsStep(): ReactNode {
  const t = useTranslations("icons");
  const { plugin, report, change, announce } = useBuilder();
  const heading = <PageHeading title={t("title")} lead={t("lead")} />;
  if (!plugin.manifest)
    return (
      <>
        {heading}
        <Locked file={manifestPath} />
      </>
    );

  const takePicture = async ([dropped]: DroppedFile[]): Promise<void> => {
    if (!dropped) return;
    const isDone = await change(async (now) =>
      setIcons(now, await inWorker("iconsFromPicture", [await decodePicture(dropped.file, 768)])),
    );
    if (isDone) announce(t("replaced"));
  };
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
      <DropZone
        icon={ImageUp}
        title={t("drop")}
        help={t("dropHelp")}
        chooseLabel={t("choose")}
        accept="image/*"
        onDrop={takePicture}
      />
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
        const look = kind === "color" ? "rounded-3xl" : !isDark && "brightness-[0.3]";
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
