import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { totalSize } from "@/lib/core/files/content";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { limitValues, visible } from "@/lib/i18n/message-values";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DropZone } from "../../ui/drop-zone";
import { LongList } from "../../ui/long-list";
import { Meter } from "../../ui/meter";
import { Progress } from "../../ui/progress";
import { Notice } from "../../ui/tone";
import { useFailureText } from "../../workspace/use-failure";
import { useFileSize } from "../../workspace/use-file-size";
import { Editable } from "../builder-context";
import { FileRow } from "./file-row";
import { type DropOutcome, useFileDrop } from "./use-file-drop";

export function FilesTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("files");
  const failureText = useFailureText();
  const { job, clash, outcome, drop, settle, dismiss } = useFileDrop(skill);
  const clashing = clash?.arrivals.filter(({ clashes }) => clashes) ?? [];
  return (
    <>
      <Editable>
        {job.progress === undefined ? (
          <DropZone multiple folders title={t("drop")} help={t("dropHelp")} onDrop={drop} />
        ) : (
          <Progress label={t("adding")} fraction={job.progress} onCancel={job.cancel} />
        )}
      </Editable>
      <div role="status" className="empty:hidden">
        {job.error !== undefined && <Notice tone="bad" title={failureText(job.error)} />}
        {outcome && <Outcome {...outcome} onDismiss={dismiss} />}
      </div>
      <Meters skill={skill} />
      <LongList items={skill.companions} label={t("list")} className="card divide-y">
        {(companion) => <FileRow key={companion.path} skill={skill} companion={companion} />}
      </LongList>
      {clash && (
        <Dialog
          title={t("clash", { count: clashing.length })}
          description={t("clashText")}
          onClose={() => settle()}
          actions={(["skip", "replace", "keep-both"] as const).map((choice) => (
            <Button
              key={choice}
              look={choice === "keep-both" ? "primary" : "plain"}
              data-first={choice === "keep-both" || undefined}
              onClick={() => settle(choice)}
            >
              {t(`clashChoice.${choice}`)}
            </Button>
          ))}
        >
          <LongList items={clashing} first={8} className="list-disc ps-5">
            {({ name }) => <li key={name}>{name}</li>}
          </LongList>
        </Dialog>
      )}
    </>
  );
}

function Meters({ skill: { companions } }: { skill: Skill }): ReactNode {
  const t = useTranslations("files");
  const size = useFileSize();
  const largest = companions.reduce((most, { content }) => Math.max(most, content.size), 0);
  const total = totalSize(companions.map(({ content }) => content));
  const of = (used: string | number, limit: string | number): string =>
    t("usedOf", { used: String(used), limit: String(limit) });
  return (
    <div className="grid items-end gap-x-8 gap-y-3 px-1 sm:grid-cols-3">
      <Meter
        label={t("meters.count")}
        fraction={companions.length / limits.companions}
        text={of(companions.length, limits.companions)}
      />
      <Meter
        label={t("meters.largest")}
        fraction={largest / limits.companionBytes}
        text={of(size(largest), size(limits.companionBytes))}
      />
      <Meter
        label={t("meters.total")}
        fraction={total / limits.companionTotalBytes}
        text={of(size(total), size(limits.companionTotalBytes))}
      />
    </div>
  );
}

function Outcome({ arrivals, skipped, onDismiss }: DropOutcome & { onDismiss: () => void }): ReactNode {
  const t = useTranslations();
  const litter = skipped.filter(({ reason }) => reason === "litter").length;
  const notes = [
    ...arrivals
      .filter(({ repaired }) => repaired)
      .map(({ source, name }) => t("files.renamed", { source: visible(source), name })),
    ...skipped.flatMap(({ source, reason }) =>
      reason === "litter" ? [] : t(`files.skipped.${reason}`, { ...limitValues, source: visible(source) }),
    ),
    ...(litter > 0 ? [t("files.skipped.litter", { count: litter })] : []),
  ];
  const hasLoss = skipped.some(({ reason }) => reason === "too-large" || reason === "unreadable");
  const dismiss = (
    <Button small look="quiet" onClick={onDismiss}>
      {t("common.dismiss")}
    </Button>
  );
  return (
    <Notice
      tone={hasLoss ? "warn" : arrivals.length > 0 ? "good" : "info"}
      title={t("files.added", { count: arrivals.length })}
      actions={dismiss}
    >
      {notes.length > 0 && (
        <LongList items={notes} first={8}>
          {(note) => <li key={note}>{note}</li>}
        </LongList>
      )}
    </Notice>
  );
}
