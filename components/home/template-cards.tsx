import {
  ChartColumn,
  FileLock,
  Handshake,
  type LucideIcon,
  Receipt,
  Scale,
  ShoppingCart,
  Users,
  Wrench,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TemplateName } from "@/lib/templates/templates";

const cards = {
  contractReview: [Scale, "#4F46E5"],
  ndaTriage: [FileLock, "#8B2FC9"],
  varianceCommentary: [ChartColumn, "#0F766E"],
  expenseCheck: [Receipt, "#2F7D32"],
  interviewKit: [Users, "#BE123C"],
  dealReview: [Handshake, "#1D64C8"],
  quoteComparison: [ShoppingCart, "#B45309"],
  incidentReview: [Wrench, "#334155"],
} satisfies Record<TemplateName, [LucideIcon, string]>;

/** The card's symbol and colour become the plugin's icons. */
export function TemplateCards({
  onChoose,
}: {
  onChoose: (name: TemplateName, symbol: Element, colour: string) => void;
}): ReactNode {
  const t = useTranslations("templates");
  return (
    <section className="space-y-3 pt-2">
      <div>
        <h2 className="text-xl font-semibold">{t("title")}</h2>
        <p className="text-sm text-muted">{t("lead")}</p>
      </div>
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {(Object.keys(cards) as TemplateName[]).map((name) => {
          const [Icon, colour] = cards[name];
          return (
            <li key={name}>
              <button
                type="button"
                className="card flex size-full items-start gap-3 p-3.5 text-start hover:border-edge"
                onClick={({ currentTarget }) =>
                  onChoose(name, currentTarget.querySelector("svg") ?? currentTarget, colour)
                }
              >
                <span
                  style={{ background: colour }}
                  className="grid size-9 shrink-0 place-items-center rounded-lg text-white"
                >
                  <Icon className="size-5" />
                </span>
                <span className="min-w-0">
                  <span className="block font-semibold">{t(`cards.${name}.label`)}</span>{" "}
                  <span className="block text-sm text-muted">{t(`cards.${name}.help`)}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
