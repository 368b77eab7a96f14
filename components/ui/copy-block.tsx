import clsx from "clsx";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./button";

/** Text to take somewhere else. Where the clipboard is refused, it is selected instead. */
export function CopyBlock({ label, text, isCode }: { label: string; text: string; isCode?: boolean }): ReactNode {
  const t = useTranslations("common");
  const block = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (block.current) getSelection()?.selectAllChildren(block.current);
    }
  };
  return (
    <figure aria-label={label} className="rounded-lg border">
      <figcaption className="flex items-center justify-between gap-3 border-b py-1.5 ps-3 pe-1.5 text-sm font-semibold">
        {label}
        <Button small className="shrink-0" icon={copied === text ? Check : Copy} onClick={() => void copy()}>
          <span aria-live="polite">{t(copied === text ? "copied" : "copy")}</span>
        </Button>
      </figcaption>
      <pre ref={block} className={clsx("rounded-b-lg bg-page p-3 text-sm whitespace-pre-wrap", !isCode && "font-sans")}>
        {text}
      </pre>
    </figure>
  );
}
