import clsx from "clsx";
import { X } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslations } from "use-intl";
import { Button, IconButton } from "./button";

interface DialogProps {
  readonly title: string;
  readonly description?: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  /** Makes it a form, with Cancel and one main action. */
  readonly submit?: {
    readonly label: string;
    readonly disabled?: boolean;
    readonly onSubmit: (event: FormEvent) => unknown;
  };
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** Open for as long as it is rendered. The browser's own dialog holds the focus and gives it back. */
export function Dialog({ title, description, wide, onClose, submit, actions, children }: DialogProps): ReactNode {
  const t = useTranslations("common");
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>("[data-first], input[type=text], textarea:not([readonly])")?.focus();
    return () => {
      // React removes the dialog without closing it. Something else may have taken the focus on purpose.
      if (document.activeElement !== document.body) return;
      (opener instanceof HTMLElement && opener.isConnected ? opener : document.querySelector("h1"))?.focus();
    };
  }, []);

  return (
    <dialog
      ref={element}
      aria-labelledby={id}
      onClose={(event) => event.target === element.current && onClose()}
      className={clsx(
        "card m-auto max-h-[calc(100dvh-2rem)] w-[calc(100vw-1.5rem)] max-w-lg text-ink shadow-2xl backdrop:bg-black/45 open:flex",
        wide && "md:max-w-4xl",
      )}
    >
      <form
        noValidate
        className="flex min-w-0 grow flex-col"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!submit?.disabled) submit?.onSubmit(event);
        }}
      >
        <div className="flex items-start justify-between gap-3 px-5 pt-5 sm:px-6">
          <h2 id={id} className="text-lg font-semibold">
            {title}
          </h2>
          <IconButton icon={X} label={t("close")} onClick={onClose} />
        </div>
        <div
          tabIndex={wide ? 0 : undefined}
          className="min-h-0 space-y-4 overflow-y-auto px-5 pt-1 pb-5 -outline-offset-2 sm:px-6"
        >
          {description && <p className="text-muted">{description}</p>}
          {children}
        </div>
        {(submit ?? actions) && (
          <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3.5 sm:px-6">
            {submit && <Button onClick={onClose}>{t("cancel")}</Button>}
            {actions}
            {submit && (
              <Button type="submit" look="primary" disabled={submit.disabled}>
                {submit.label}
              </Button>
            )}
          </div>
        )}
      </form>
    </dialog>
  );
}
