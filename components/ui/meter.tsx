import clsx from "clsx";
import type { ReactNode } from "react";

interface BarProps {
  readonly label: string;
  readonly fraction: number;
  readonly text: string;
  readonly role?: "meter" | "progressbar";
  /** For a target, as opposed to a limit. */
  readonly soft?: boolean;
}

export function Meter({ label, fraction, text, role = "meter", soft }: BarProps): ReactNode {
  const percent = Math.min(100, Math.round(fraction * 100));
  const isOver = fraction > 1;
  return (
    <div
      role={role}
      aria-label={label}
      aria-valuenow={percent}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuetext={text}
      className="min-w-0 grow"
    >
      <div className="mb-1 flex flex-wrap justify-between gap-x-3 text-sm">
        <span className="font-medium">{label}</span>
        <span
          className={clsx(
            "tabular-nums",
            !isOver ? "text-muted" : soft ? "font-semibold text-warn" : "font-semibold text-bad",
          )}
        >
          {text}
        </span>
      </div>
      <div className="h-2 overflow-hidden rounded-full border border-transparent bg-line">
        <div
          style={{ width: `${percent}%` }}
          className={clsx(
            "h-full rounded-full forced-colors:bg-[Highlight]",
            !isOver ? "bg-accent" : soft ? "bg-warn" : "bg-bad",
          )}
        />
      </div>
    </div>
  );
}
