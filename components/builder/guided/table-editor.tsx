import clsx from "clsx";
import { Plus, Trash2, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { edited, type TablePart, withCell, withColumn } from "@/lib/core/guide/guide";
import { Button, IconButton } from "../../ui/button";
import { Notice } from "../../ui/tone";
import { focusSoon } from "./use-guide";

interface TableEditorProps {
  readonly part: TablePart;
  readonly onChange: (part: TablePart | undefined, typingIn?: string) => void;
}

export function TableEditor({ part, onChange }: TableEditorProps): ReactNode {
  const t = useTranslations("guided.table");
  const { rows } = part;
  const width = rows[0]?.cells.length ?? 0;
  const columns = Array.from({ length: width }, (_, column) => column);
  if (rows.length * width > 600) return <Notice tone="neutral">{t("tooLarge")}</Notice>;
  const addId = `guide-${part.id}-add`;
  const remove = (next: TablePart): void => {
    onChange(next);
    focusSoon(addId);
  };

  return (
    <div className="space-y-2">
      <div className="overflow-x-auto p-0.5">
        <div
          className="grid items-start gap-1"
          style={{ gridTemplateColumns: `repeat(${width}, minmax(6.25rem, 1fr)) auto` }}
        >
          {rows.map(({ cells }, row) => (
            <Fragment key={row}>
              {columns.map((column) => (
                <textarea
                  key={column}
                  id={row + column === 0 ? `guide-${part.id}` : undefined}
                  dir="auto"
                  rows={1}
                  aria-label={t(row === 0 ? "header" : "cell", { row, column: column + 1 })}
                  placeholder={
                    row === 0 ? t("headerExample") : row === 1 && !cells.join("") ? t("cellExample") : undefined
                  }
                  className={clsx(
                    "control block field-sizing-content h-full resize-none px-2 py-1.5 text-sm",
                    row === 0 && "bg-raised font-semibold placeholder:text-muted",
                  )}
                  value={cells[column] ?? ""}
                  onChange={({ target }) =>
                    onChange(
                      withCell(part, row, column, target.value.replaceAll("\n", "")),
                      `guide-${part.id}-${row}-${column}`,
                    )
                  }
                />
              ))}
              {row === 0 ? (
                <IconButton icon={Trash2} label={t("remove")} onClick={() => onChange(undefined)} />
              ) : (
                <IconButton
                  icon={X}
                  label={t("removeRow", { row })}
                  onClick={() => remove(edited(part, { rows: rows.toSpliced(row, 1) }))}
                />
              )}
            </Fragment>
          ))}
          {width > 1 &&
            columns.map((column) => (
              <IconButton
                key={column}
                icon={X}
                className="justify-self-center"
                label={t("removeColumn", { column: column + 1 })}
                onClick={() => remove(withColumn(part, column, "remove"))}
              />
            ))}
        </div>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          id={addId}
          small
          icon={Plus}
          onClick={() => onChange(edited(part, { rows: [...rows, { cells: columns.map(() => "") }] }))}
        >
          {t("addRow")}
        </Button>
        <Button small icon={Plus} onClick={() => onChange(withColumn(part, width, "add"))}>
          {t("addColumn")}
        </Button>
      </div>
    </div>
  );
}
