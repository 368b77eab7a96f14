import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const looks = {
  primary: "border-transparent bg-accent text-on-accent not-disabled:hover:brightness-110",
  plain: "border-edge/60 bg-surface not-disabled:hover:bg-raised",
  quiet: "border-transparent not-disabled:hover:bg-raised",
};

interface Look {
  readonly look?: keyof typeof looks;
  readonly small?: boolean;
}

export function buttonClass({ look = "plain", small }: Look = {}): string {
  return clsx(
    "inline-flex max-w-full items-center justify-center gap-2 rounded-lg border text-start font-medium transition-colors disabled:opacity-45",
    small ? "min-h-8 px-2.5 py-1 text-sm" : "min-h-10 px-4 py-1.5",
    looks[look],
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { readonly icon?: LucideIcon; readonly busy?: boolean };

export function Button({ look, small, icon, busy, className, children, onClick, ...rest }: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    // A busy button is not disabled, which would drop the keyboard's focus.
    <button
      type="button"
      aria-busy={busy}
      onClick={busy ? undefined : onClick}
      className={clsx(buttonClass({ look, small }), className)}
      {...rest}
    >
      {Icon && <Icon className={clsx("size-4 shrink-0", busy && "motion-safe:animate-spin")} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: ComponentProps<"button"> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-grid size-8 shrink-0 place-items-center rounded-lg text-muted not-disabled:hover:bg-raised not-disabled:hover:text-ink disabled:opacity-35 aria-disabled:opacity-35",
        className,
      )}
      {...rest}
    >
      <Icon className="size-4.5" />
    </button>
  );
}
