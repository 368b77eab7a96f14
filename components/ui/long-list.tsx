import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./button";

interface LongListProps<Item> {
  readonly items: readonly Item[];
  readonly first?: number;
  readonly label?: string;
  readonly className?: string;
  /** Returns a keyed `li`. */
  readonly children: (item: Item, index: number) => ReactNode;
}

/** A package can hold 50,000 of anything, and drawing them all would freeze the page. */
export function LongList<Item>({ items, first = 50, label, className, children }: LongListProps<Item>): ReactNode {
  const t = useTranslations("common");
  const [more, setMore] = useState(0);
  const hidden = items.length - first - more;
  if (items.length === 0) return null;
  return (
    <ul aria-label={label} className={className}>
      {items.slice(0, first + more).map(children)}
      {hidden > 0 && (
        <li className="list-none py-2 text-center">
          <Button small look="quiet" onClick={() => setMore(more + 200)}>
            {t("showMore", { count: hidden })}
          </Button>
        </li>
      )}
    </ul>
  );
}
