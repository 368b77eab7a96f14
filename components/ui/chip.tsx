import { X } from "lucide-react";
import type { ReactNode } from "react";

export function Chip({
  removeLabel,
  onRemove,
  children,
}: {
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex max-w-full items-center gap-0.5 rounded-2xl border border-transparent bg-accent-soft ps-3 pe-0.5 text-sm">
      <span className="min-w-0 py-1">{children}</span>
      <button
        type="button"
        aria-label={removeLabel}
        title={removeLabel}
        className="grid size-6 shrink-0 place-items-center rounded-full text-muted hover:bg-surface hover:text-ink"
        onClick={onRemove}
      >
        <X className="size-3.5" />
      </button>
    </li>
  );
}
