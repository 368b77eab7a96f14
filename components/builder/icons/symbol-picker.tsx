import {
  BookOpen,
  Briefcase,
  Calculator,
  ChartColumn,
  Check,
  ClipboardCheck,
  Coins,
  FileText,
  Handshake,
  HeartPulse,
  Lightbulb,
  Megaphone,
  MessageSquare,
  Scale,
  ShieldCheck,
  ShoppingCart,
  Truck,
  Users,
  Wrench,
} from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import { decodeSymbol } from "@/lib/browser/decode-picture";
import { pixelsOfText } from "@/lib/browser/draw-text";
import type { Edit } from "@/lib/core/edits/edit";
import { setAccentColor, setIcon, setIcons } from "@/lib/core/edits/manifest-edits";
import { bytesOf, pictureOf } from "@/lib/core/files/content";
import { iconsFromSymbol, recolouredIcon } from "@/lib/core/pictures/icons-from-picture";
import type { Pixels } from "@/lib/core/pictures/pixels";
import { decodePng } from "@/lib/core/pictures/png";
import { defaultAccentColor, isHexColor } from "@/lib/core/pictures/stand-in-icons";
import type { Plugin } from "@/lib/core/plugin/plugin";
import { iconSizes } from "@/lib/core/spec/limits";
import { textAt } from "@/lib/core/syntax/json";
import { TextField } from "../../ui/field";
import { Section } from "../../ui/layout";
import { useBuilder } from "../builder-context";

const symbols = {
  scales: Scale,
  document: FileText,
  checklist: ClipboardCheck,
  calculator: Calculator,
  coins: Coins,
  chart: ChartColumn,
  people: Users,
  handshake: Handshake,
  briefcase: Briefcase,
  cart: ShoppingCart,
  truck: Truck,
  wrench: Wrench,
  shield: ShieldCheck,
  health: HeartPulse,
  book: BookOpen,
  message: MessageSquare,
  megaphone: Megaphone,
  idea: Lightbulb,
};

const colours = {
  indigo: "#4F46E5",
  blue: "#1D64C8",
  teal: "#0F766E",
  green: "#2F7D32",
  amber: "#B45309",
  red: "#BE123C",
  purple: "#8B2FC9",
  slate: "#334155",
};

type Mark =
  { readonly symbol: string; readonly svg: Element } | { readonly symbol?: undefined; readonly initials: string };

function pixelsOfMark(mark: Mark): Promise<Pixels> | Pixels {
  return mark.symbol === undefined ? pixelsOfText(mark.initials) : decodeSymbol(mark.svg);
}

function accentOf({ manifest }: Plugin): string {
  const stated = textAt(manifest, ["accentColor"]);
  return isHexColor(stated) ? stated.toUpperCase() : defaultAccentColor;
}

export function SymbolPicker(): ReactNode {
  const t = useTranslations("icons");
  const { plugin, change } = useBuilder();
  const [mark, setMark] = useState<Mark>();
  const latest = useRef(0);
  const colour = accentOf(plugin);

  const redraw = (plan: (now: Plugin) => Promise<Edit[]>): void => {
    const turn = ++latest.current;
    // Drawings can finish out of order, and only the last choice counts.
    void change((now) => plan(now).then((edits) => (turn === latest.current ? edits : [])), "icons");
  };
  const draw = (next: Mark): void => {
    setMark(next);
    if (next.symbol === undefined && !next.initials.trim()) return;
    redraw(async (now) => setIcons(now, iconsFromSymbol(await pixelsOfMark(next), colour)));
  };
  const recolour = (to: string): void =>
    redraw(async (now) => {
      const { content } = now.icons.color;
      const picture = pictureOf(content);
      const pixels =
        content && picture?.width === iconSizes.color && !picture.standIn
          ? decodePng(await bytesOf(content))
          : undefined;
      const icon = pixels && recolouredIcon(pixels, accentOf(now), to);
      return [...setAccentColor(now, to), ...(icon ? setIcon(now, "color", icon) : [])];
    });

  return (
    <Section title={t("make")} lead={t("makeLead")}>
      <div role="group" aria-label={t("symbol")} className="flex flex-wrap gap-1.5">
        {(Object.keys(symbols) as (keyof typeof symbols)[]).map((symbol) => {
          const Icon = symbols[symbol];
          return (
            <button
              key={symbol}
              type="button"
              aria-label={t(`symbols.${symbol}`)}
              title={t(`symbols.${symbol}`)}
              aria-pressed={mark?.symbol === symbol}
              className="grid size-11 place-items-center rounded-lg border hover:border-edge aria-pressed:border-2 aria-pressed:border-accent aria-pressed:bg-accent-soft"
              onClick={({ currentTarget }) => draw({ symbol, svg: currentTarget.children[0] ?? currentTarget })}
            >
              <Icon className="size-5.5" />
            </button>
          );
        })}
      </div>
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-[11rem_1fr]">
        <TextField
          label={t("initials.label")}
          help={t("initials.help")}
          placeholder="HR"
          value={mark && mark.symbol === undefined ? mark.initials : ""}
          onChange={({ target }) => draw({ initials: target.value })}
        />
        <fieldset className="min-w-0">
          <legend className="font-semibold">{t("colour.label")}</legend>
          <p className="mb-1.5 text-sm text-muted">{t("colour.help")}</p>
          <div className="flex flex-wrap items-center gap-2">
            {(Object.keys(colours) as (keyof typeof colours)[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-label={t(`colours.${name}`)}
                title={t(`colours.${name}`)}
                aria-pressed={colour === colours[name]}
                style={{ background: colours[name] }}
                className="grid size-9 place-items-center rounded-full text-white forced-color-adjust-none"
                onClick={() => recolour(colours[name])}
              >
                {colour === colours[name] && <Check className="size-4.5" />}
              </button>
            ))}
            <input
              type="color"
              aria-label={t("otherColour")}
              title={t("otherColour")}
              className="h-10 w-12 cursor-pointer rounded-lg border border-edge p-1"
              value={colour}
              onChange={({ target }) => recolour(target.value.toUpperCase())}
            />
          </div>
        </fieldset>
      </div>
    </Section>
  );
}
