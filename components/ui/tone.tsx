import clsx from "clsx";
import { CircleAlert, CircleCheck, CircleDashed, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const tones = {
  good: { icon: CircleCheck, text: "text-good", ground: "bg-good-soft" },
  info: { icon: Info, text: "text-accent", ground: "bg-accent-soft" },
  neutral: { icon: CircleDashed, text: "text-muted", ground: "bg-raised" },
  warn: { icon: TriangleAlert, text: "text-warn", ground: "bg-warn-soft" },
  bad: { icon: CircleAlert, text: "text-bad", ground: "bg-bad-soft" },
} satisfies Record<string, { icon: LucideIcon; text: string; ground: string }>;

export type Tone = keyof typeof tones;

/** Each tone has its own shape too, so that colour is never the only sign. */
export function ToneIcon({ tone, label, className }: { tone: Tone; label?: string; className?: string }): ReactNode {
  const { icon: Icon, text } = tones[tone];
  return (
    <Icon
      {...(label && { role: "img", "aria-label": label })}
      className={clsx("shrink-0", text, className ?? "size-4.5")}
    />
  );
}

export function Badge({
  tone = "neutral",
  icon,
  children,
}: {
  tone?: Tone;
  icon?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex max-w-full items-center gap-1.5 rounded-full border border-transparent px-2.5 py-0.5 text-sm font-medium",
        tones[tone].text,
        tones[tone].ground,
      )}
    >
      {icon && <ToneIcon tone={tone} className="size-4" />}
      {children}
    </span>
  );
}

interface NoticeProps {
  readonly tone: Tone;
  readonly title?: string;
  readonly role?: "alert" | "status";
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function Notice({ tone, title, role, actions, children }: NoticeProps): ReactNode {
  return (
    <div
      role={role}
      className={clsx(
        "flex flex-wrap items-start gap-x-3 gap-y-2 rounded-xl border border-transparent px-4 py-3",
        tones[tone].ground,
      )}
    >
      <ToneIcon tone={tone} className="mt-0.5 size-4.5" />
      <div className="min-w-0 grow basis-52 space-y-1">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div className="space-y-1 text-sm leading-relaxed">{children}</div>}
      </div>
      {actions && <div className="flex flex-wrap gap-2 self-center">{actions}</div>}
    </div>
  );
}
