import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { TextField, type TextFieldProps } from "./field";

interface EntryFieldProps extends Pick<TextFieldProps, "id" | "label" | "help" | "placeholder"> {
  readonly value: string;
  readonly action: string;
  /** Moving on then counts as Enter. */
  readonly entersOnLeave?: boolean;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
}

/** A field whose text is added to a list by Enter or by its button. */
export function EntryField({ action, entersOnLeave, onChange, onEnter, ...field }: EntryFieldProps): ReactNode {
  return (
    // A form, so that the browser tells the Enter that ends IME composition from the one that submits.
    <form
      data-draft={field.value ? "" : undefined}
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
      }}
    >
      <TextField
        {...field}
        className="min-w-0 grow"
        onChange={({ target }) => onChange(target.value)}
        onBlur={entersOnLeave ? onEnter : undefined}
      />
      <Button type="submit" icon={Plus} className="shrink-0">
        {action}
      </Button>
    </form>
  );
}
