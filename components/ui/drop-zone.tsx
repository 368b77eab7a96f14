import clsx from "clsx";
import { FileUp, FolderUp, type LucideIcon } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";
import { useDropzone } from "react-dropzone";
import { useTranslations } from "use-intl";
import { type DroppedFile, droppedFile } from "@/lib/browser/dropped-file";
import { Button } from "./button";

interface DropZoneProps {
  readonly title: string;
  readonly help: string;
  readonly icon?: LucideIcon;
  readonly chooseLabel?: string;
  /** What the file picker offers. A drop is never filtered: what cannot be used gets a message instead. */
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly folders?: boolean;
  readonly className?: string;
  readonly onDrop: (files: DroppedFile[]) => unknown;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function DropZone({
  title,
  help,
  icon: Icon = FileUp,
  chooseLabel,
  accept,
  multiple,
  folders,
  className,
  onDrop,
  children,
}: DropZoneProps): ReactNode {
  const t = useTranslations("common");
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const take = (files: readonly File[]): void => void (files.length > 0 && onDrop(files.map(droppedFile)));
  const { getRootProps, isDragActive } = useDropzone({ noClick: true, noKeyboard: true, onDrop: take });
  const onPicked = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    take([...(target.files ?? [])]);
    // Or the same file could not be picked twice.
    target.value = "";
  };
  return (
    <div
      {...getRootProps({ role: "group", "aria-label": title })}
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border border-dashed p-4 transition-colors sm:p-5",
        isDragActive ? "border-accent bg-accent-soft" : "border-edge bg-surface",
        className,
      )}
    >
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon className="size-5" />
      </span>
      <div className="min-w-0 grow basis-64">
        <p className="font-semibold">{title}</p>
        <p className="text-sm text-muted">{help}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => filePicker.current?.click()}>
          {chooseLabel ?? t(multiple ? "chooseFiles" : "chooseFile")}
        </Button>
        {folders && (
          <Button icon={FolderUp} onClick={() => folderPicker.current?.click()}>
            {t("chooseFolder")}
          </Button>
        )}
        {children}
      </div>
      <input
        ref={filePicker}
        type="file"
        hidden
        aria-label={title}
        accept={accept}
        multiple={multiple}
        onChange={onPicked}
      />
      {folders && <input ref={folderPicker} type="file" hidden {...{ webkitdirectory: "" }} onChange={onPicked} />}
    </div>
  );
}
