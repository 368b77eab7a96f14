import { Ellipsis, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { IconButton } from "./button";

export interface MenuItem {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly onSelect: () => unknown;
}

/** `children` is the button that opens it, when three dots will not do. */
export function Menu({
  label,
  items,
  children,
}: {
  label: string;
  items: readonly MenuItem[];
  children?: ReactNode;
}): ReactNode {
  const chosen = useRef<MenuItem>(undefined);
  // An item acts once the focus is back on the button, so that a dialog which it opens returns there.
  const act = (): void => {
    const item = chosen.current;
    chosen.current = undefined;
    if (item) queueMicrotask(item.onSelect);
  };
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children ?? <IconButton icon={Ellipsis} label={label} />}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        onCloseAutoFocus={act}
        className="card z-40 max-h-(--radix-dropdown-menu-content-available-height) max-w-[90vw] min-w-44 overflow-y-auto p-1 shadow-lg"
      >
        {items.map((item) => (
          <DropdownMenu.Item
            key={item.label}
            disabled={item.disabled}
            onSelect={() => (chosen.current = item)}
            className="flex cursor-pointer items-center gap-2.5 rounded-lg px-3 py-2 -outline-offset-2 data-disabled:cursor-default data-disabled:opacity-45 data-highlighted:bg-raised"
          >
            {item.icon && <item.icon className="size-4 shrink-0 text-muted" />}
            {item.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
