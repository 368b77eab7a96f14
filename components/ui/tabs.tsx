import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly tabs: readonly { readonly value: Value; readonly label: string; readonly count?: number }[];
  readonly onChange: (value: Value) => void;
  /** The content of the current tab. */
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({ label, value, tabs, onChange, children }: TabsProps<Value>): ReactNode {
  return (
    <Radix.Root value={value} onValueChange={(next) => onChange(next as Value)}>
      <Radix.List aria-label={label} className="flex flex-wrap gap-x-1 border-b print:hidden">
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.value}
            value={tab.value}
            className="-mb-px flex items-center gap-1.5 rounded-t-lg px-3 py-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-b-2 aria-selected:border-accent aria-selected:pb-1.5 aria-selected:text-ink"
          >
            {tab.label}
            {Boolean(tab.count) && (
              <span className="rounded-full bg-raised px-1.5 text-xs tabular-nums">{tab.count}</span>
            )}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content key={value} value={value} tabIndex={-1} className="space-y-4 pt-4 outline-none">
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
