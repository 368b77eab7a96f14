import clsx from "clsx";
import { AlignLeft, ListOrdered, Table, Trash2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { edited, type GuidePart, type GuideSection, newPart } from "@/lib/core/guide/guide";
import { isResultHeading } from "@/lib/core/spec/skill-words";
import type { Completion } from "../../editor/editor-props";
import { Button } from "../../ui/button";
import { Menu } from "../../ui/menu";
import { GrowingText } from "./growing-text";
import { StepsEditor } from "./steps-editor";
import { TableEditor } from "./table-editor";
import { focusSoon, newGuideId } from "./use-guide";

interface SectionEditorProps {
  readonly section: GuideSection;
  readonly mentionable: readonly Completion[];
  /** Without a section, it is deleted. */
  readonly onEdit: (id: number, section?: GuideSection, typingIn?: string) => void;
}

/** Memoized, so that a keystroke draws one section of a long skill. */
export const SectionEditor = memo(function SectionEditor({
  section,
  mentionable,
  onEdit,
}: SectionEditorProps): ReactNode {
  const t = useTranslations("guided");
  const { id, heading, parts } = section;
  const onChange = (next: GuideSection, typingIn?: string): void => onEdit(id, next, typingIn);
  const name = heading ? heading.title || t("untitled") : t("introduction");
  const isResult = isResultHeading(heading?.title ?? "");
  const hasSteps = parts.some(({ kind }) => kind === "steps");
  const help = section.offered && t(`help.${section.offered}`);

  const add = (kind: GuidePart["kind"]): void => {
    const part = newPart(kind, newGuideId);
    onChange({ ...section, parts: [...parts, part] });
    focusSoon(`guide-${part.kind === "steps" ? part.steps[0]?.id : part.id}`);
  };
  const items = [
    { label: t("add.text"), icon: AlignLeft, onSelect: () => add("text") },
    { label: t("add.steps"), icon: ListOrdered, onSelect: () => add("steps") },
    { label: t("add.table"), icon: Table, onSelect: () => add("table") },
    { label: t("removeSection"), icon: Trash2, onSelect: () => onEdit(id) },
  ];

  return (
    <div
      role="group"
      aria-label={name}
      className={clsx("card space-y-3 p-4 pt-3 sm:px-5", (heading?.level ?? 0) > 2 && "ms-3 sm:ms-6")}
    >
      <div>
        <div className="flex items-center gap-2">
          {heading ? (
            <input
              id={`guide-${id}`}
              aria-label={t("heading")}
              placeholder={t("headingExample")}
              className={clsx(
                "-ms-2 min-w-0 grow rounded-lg border border-transparent px-2 py-1 font-semibold hover:border-edge",
                heading.level < 3 && "text-lg",
              )}
              value={heading.title}
              onChange={({ target }) =>
                onChange(
                  { ...section, offered: undefined, heading: edited(heading, { title: target.value }) },
                  `guide-${id}`,
                )
              }
            />
          ) : (
            <p className="grow text-lg font-semibold text-muted">{name}</p>
          )}
          <Menu label={t("sectionActions", { name })} items={items} />
        </div>
        {help && <p className="text-sm text-muted">{help}</p>}
      </div>
      {parts.map((part, index) => {
        const change = (next: GuidePart | undefined, typingIn?: string): void =>
          onChange({ ...section, parts: next ? parts.with(index, next) : parts.toSpliced(index, 1) }, typingIn);
        if (part.kind === "steps")
          return <StepsEditor key={part.id} part={part} mentionable={mentionable} onChange={change} />;
        if (part.kind === "table") return <TableEditor key={part.id} part={part} onChange={change} />;
        return (
          <GrowingText
            key={part.id}
            id={`guide-${part.id}`}
            aria-label={t("textOf", { name })}
            placeholder={t(isResult ? "resultExample" : "textExample")}
            value={part.text}
            onChange={({ target }) => change(edited(part, { text: target.value }), `guide-${part.id}`)}
          />
        );
      })}
      {isResult && !hasSteps && parts.every(({ kind }) => kind !== "table") && (
        <Button small icon={Table} onClick={() => add("table")}>
          {t("add.table")}
        </Button>
      )}
    </div>
  );
});
