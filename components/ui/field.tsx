import clsx from "clsx";
import { CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useTranslations } from "use-intl";

export function Counter({ count, limit }: { count: number; limit: number }): ReactNode {
  const t = useTranslations("common");
  return (
    <span className={clsx("shrink-0 text-xs tabular-nums", count > limit ? "font-semibold text-bad" : "text-muted")}>
      {t("counter", { count, limit })}
    </span>
  );
}

export interface TextFieldProps extends Omit<ComponentProps<"input"> & ComponentProps<"textarea">, "ref" | "children"> {
  readonly ref?: (element: HTMLInputElement | HTMLTextAreaElement | null) => void;
  readonly label: string;
  readonly help?: string;
  readonly optional?: boolean;
  readonly counter?: { readonly count: number; readonly limit: number };
  /** Marks the field as invalid. */
  readonly error?: ReactNode;
  /** Shown below it, without doing so. */
  readonly note?: ReactNode;
}

/** One line, or several when `rows` is given. */
export function TextField({
  label,
  help,
  optional,
  counter,
  error,
  note,
  id,
  rows,
  className,
  ...rest
}: TextFieldProps): ReactNode {
  const t = useTranslations("common");
  const ownId = useId();
  const control = {
    id: id ?? ownId,
    "aria-describedby": `${ownId}-below ${ownId}-help`,
    "aria-invalid": Boolean(error),
    autoComplete: "off",
    ...rest,
  };
  return (
    <div className={className}>
      <div className="flex items-baseline justify-between gap-3">
        <span>
          <label htmlFor={control.id} className="font-semibold">
            {label}
          </label>
          {optional && <span className="ms-2 text-sm text-muted">{t("optional")}</span>}
        </span>
        {counter && <Counter {...counter} />}
      </div>
      <p id={`${ownId}-help`} className="mb-1.5 text-sm text-muted">
        {help}
      </p>
      {rows ? (
        <textarea
          {...control}
          rows={rows}
          style={{ minHeight: `${rows * 1.5 + 1.2}em` }}
          className="control block field-sizing-content max-h-96"
        />
      ) : (
        <input type="text" {...control} className="control" />
      )}
      <div id={`${ownId}-below`} aria-live="polite" className="text-sm not-empty:mt-1.5">
        {typeof error === "string" ? (
          <p className="flex gap-1.5 text-bad">
            <CircleAlert className="mt-0.5 size-4 shrink-0" />
            {error}
          </p>
        ) : (
          (error ?? note)
        )}
      </div>
    </div>
  );
}

interface ChoicesProps<Value extends string> {
  readonly legend: string;
  readonly help?: string;
  readonly value: Value | undefined;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly help?: string }[];
  readonly onChange: (value: Value) => void;
  readonly className?: string;
}

export function Choices<Value extends string>({
  legend,
  help,
  value,
  options,
  onChange,
  className,
}: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">{legend}</legend>
      <p className="mb-1.5 text-sm text-muted">{help}</p>
      <div className={clsx("grid gap-2", className)}>
        {options.map((option) => (
          <label
            key={option.value}
            className="flex cursor-pointer gap-2.5 rounded-lg border px-3 py-2.5 hover:border-edge has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              name={name}
              aria-labelledby={`${name}-${option.value}`}
              aria-describedby={`${name}-${option.value}-help`}
              className="mt-1 size-4 shrink-0 accent-accent"
              checked={value === option.value}
              onChange={() => onChange(option.value)}
            />
            <span>
              <span id={`${name}-${option.value}`} className="block font-medium">
                {option.label}
              </span>
              <span id={`${name}-${option.value}-help`} className="block text-sm text-muted">
                {option.help}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({ children, ...rest }: ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-7 cursor-pointer items-start gap-2.5 py-0.5">
      <input type="checkbox" className="mt-1 size-4 shrink-0 accent-accent" {...rest} />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

export function Select({
  label,
  help,
  id,
  ...rest
}: ComponentProps<"select"> & { label: string; help?: string }): ReactNode {
  const ownId = useId();
  return (
    <div>
      <label htmlFor={id ?? ownId} className="font-semibold">
        {label}
      </label>
      <p id={`${ownId}-help`} className="mb-1.5 text-sm text-muted">
        {help}
      </p>
      <select id={id ?? ownId} aria-describedby={`${ownId}-help`} className="control" {...rest} />
    </div>
  );
}
