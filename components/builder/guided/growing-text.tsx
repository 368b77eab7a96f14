import type { ComponentProps, ReactNode } from "react";

/** Grows with its text. `rows` stands in where a browser has no `field-sizing`. */
export function GrowingText(props: ComponentProps<"textarea"> & { value: string }): ReactNode {
  return (
    <textarea
      dir="auto"
      rows={Math.min(20, props.value.split("\n").length + 1)}
      className="control block field-sizing-content max-h-[32rem]"
      {...props}
    />
  );
}
