import { ImageUp } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import { decodePicture } from "@/lib/browser/decode-picture";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import { setIcons } from "@/lib/core/edits/manifest-edits";
import { pictureBlobOf } from "@/lib/core/files/content";
import { suitedSize } from "@/lib/core/pictures/icons-from-picture";
import type { Pixels } from "@/lib/core/pictures/pixels";
import { isHexColor } from "@/lib/core/pictures/stand-in-icons";
import { iconSafeArea, iconSizes } from "@/lib/core/spec/limits";
import { textAt } from "@/lib/core/syntax/json";
import { PluginIcon } from "../../preview/plugin-icon";
import { DropZone } from "../../ui/drop-zone";
import { Select } from "../../ui/field";
import { Section } from "../../ui/layout";
import { useAttempt } from "../../workspace/use-failure";
import { useBuilder } from "../builder-context";

const grounds = { automatic: undefined, white: "#FFFFFF", dark: "#24242A" };

interface Fit {
  readonly pixels: Pixels;
  readonly size: number;
  readonly ground: keyof typeof grounds | "accent";
}

export function LogoFitter(): ReactNode {
  const t = useTranslations("icons");
  const { plugin, change, announce } = useBuilder();
  const attempt = useAttempt();
  const [fit, setFit] = useState<Fit>();
  const latest = useRef(0);

  const draw = (next: Fit): Promise<boolean> => {
    setFit(next);
    const turn = ++latest.current;
    return change(async (now) => {
      const ground = next.ground === "accent" ? textAt(now.manifest, ["accentColor"]) : grounds[next.ground];
      const icons = await inWorker("iconsFromPicture", [
        next.pixels,
        { size: next.size, ground: isHexColor(ground) ? ground : undefined },
      ]);
      return turn === latest.current ? setIcons(now, icons) : [];
    }, "logo");
  };
  const take = ([dropped]: DroppedFile[]): Promise<boolean> =>
    attempt(async () => {
      if (!dropped) return;
      const pixels = await decodePicture(dropped.file, 512);
      if (await draw({ pixels, size: suitedSize(pixels), ground: "automatic" })) announce(t("replaced"));
      else setFit(undefined);
    });

  return (
    <>
      <DropZone
        icon={ImageUp}
        title={t("drop")}
        help={t("dropHelp")}
        chooseLabel={t("choose")}
        accept="image/*"
        onDrop={take}
      />
      {fit && (
        <Section title={t("fit")}>
          <div className="grid gap-x-6 gap-y-4 sm:grid-cols-[auto_1fr_1fr]">
            <PluginIcon blob={pictureBlobOf(plugin.icons.color.content)} className="size-24" />
            <label className="block">
              <span className="font-semibold">{t("size.label")}</span>
              <span className="mb-1.5 block text-sm text-muted">{t("size.help", { size: iconSafeArea })}</span>
              <input
                type="range"
                min={72}
                max={iconSizes.color}
                step={8}
                className="h-10 w-full accent-accent"
                value={fit.size}
                onChange={({ target }) => void draw({ ...fit, size: target.valueAsNumber })}
              />
            </label>
            <Select
              label={t("ground.label")}
              help={t("ground.help")}
              value={fit.ground}
              onChange={({ target }) => void draw({ ...fit, ground: target.value as Fit["ground"] })}
            >
              {(["automatic", "white", "dark", "accent"] as const).map((ground) => (
                <option key={ground} value={ground}>
                  {t(`grounds.${ground}`)}
                </option>
              ))}
            </Select>
          </div>
        </Section>
      )}
    </>
  );
}
