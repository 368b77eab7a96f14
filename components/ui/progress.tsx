import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { Button } from "./button";
import { Meter } from "./meter";

export function Progress({
  label,
  fraction,
  onCancel,
}: {
  label: string;
  fraction: number;
  onCancel?: () => void;
}): ReactNode {
  const t = useTranslations("common");
  const format = useFormatter();
  return (
    <div className="card flex items-center gap-4 px-4 py-3">
      <span role="status" className="sr-only">
        {label}
      </span>
      <Meter
        role="progressbar"
        label={label}
        fraction={fraction}
        text={format.number(fraction, { style: "percent" })}
      />
      {onCancel && (
        <Button small onClick={onCancel}>
          {t("cancel")}
        </Button>
      )}
    </div>
  );
}
