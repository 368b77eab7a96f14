import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type Content, isText, pictureBlobOf } from "@/lib/core/files/content";
import type { FileChange } from "@/lib/core/review/file-changes";
import { visible } from "@/lib/i18n/message-values";
import { BlobImage } from "../ui/blob-image";
import { Disclosure } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { Badge } from "../ui/tone";
import { Redline } from "./redline";

const tones = { added: "good", removed: "bad", changed: "info", moved: "neutral" } as const;

export function ChangeList({ changes, open = 3 }: { changes: readonly FileChange[]; open?: number }): ReactNode {
  const t = useTranslations("preview");
  const opened = new Set(changes.filter(({ kind }) => kind === "changed").slice(0, open));
  return (
    <LongList items={changes} className="space-y-2">
      {(change) => {
        const { kind, path, from, before, after } = change;
        const heading = (
          <span className="flex min-w-0 flex-wrap items-center gap-x-2 text-sm font-medium">
            <Badge tone={tones[kind]}>{t(`change.${kind}`)}</Badge>
            {from === undefined ? visible(path) : `${visible(from)} → ${visible(path)}`}
          </span>
        );
        const sides = [before, after].filter((side) => side !== undefined);
        const body = sides.every(isText) ? (
          <Redline before={before} after={after} />
        ) : (
          sides.some(pictureBlobOf) && <Pictures before={before} after={after} />
        );
        return (
          <li key={`${kind} ${path}`}>
            {kind !== "moved" && body ? (
              <Disclosure lazy summary={heading} startsOpen={opened.has(change)}>
                {body}
              </Disclosure>
            ) : (
              <div className="ps-5.5">{heading}</div>
            )}
          </li>
        );
      }}
    </LongList>
  );
}

function Pictures(sides: { before?: Content; after?: Content }): ReactNode {
  const t = useTranslations("preview");
  return (
    <div className="flex gap-4 ps-5.5">
      {(["before", "after"] as const).map((side) => {
        const blob = pictureBlobOf(sides[side]);
        return (
          blob && (
            <figure key={side} className="text-center text-sm text-muted">
              <BlobImage blob={blob} alt="" className="size-24 rounded-lg border bg-edge object-scale-down" />
              <figcaption>{t(side)}</figcaption>
            </figure>
          )
        );
      })}
    </div>
  );
}
