import { zodResolver } from "@hookform/resolvers/zod";
import { Download, FileCode, FileImage, FileText, Link2, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useForm } from "react-hook-form";
import { useTranslations } from "use-intl";
import { saveFile } from "@/lib/browser/save-file";
import { addLineUnderHeading, isCompanionMentioned, renameCompanion } from "@/lib/core/edits/companion-edits";
import { retypeText } from "@/lib/core/edits/edit";
import { blobOf } from "@/lib/core/files/content";
import { baseName } from "@/lib/core/files/paths";
import type { Companion, Skill } from "@/lib/core/plugin/skill";
import { companionFolderFor } from "@/lib/core/spec/companion-names";
import { visible } from "@/lib/i18n/message-values";
import { fileNameForm } from "@/lib/workspace/forms";
import { fileRowId } from "@/lib/workspace/places";
import { FileView } from "../../preview/file-view";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TextField } from "../../ui/field";
import { Menu } from "../../ui/menu";
import { useFileSize } from "../../workspace/use-file-size";
import { useFormProblem } from "../../workspace/use-form-problem";
import { useBuilder } from "../builder-context";

interface FileProps {
  readonly skill: Skill;
  readonly companion: Companion;
}

const icons = { references: FileText, scripts: FileCode, assets: FileImage };

export function FileRow({ skill, companion }: FileProps): ReactNode {
  const t = useTranslations("files");
  const size = useFileSize();
  const { change, announce, readOnly } = useBuilder();
  const [dialog, setDialog] = useState<"view" | "rename">();
  const { path, content } = companion;
  const name = visible(companion.name);
  const kind = companionFolderFor(name);
  const Icon = icons[kind];
  const isMentioned = useMemo(() => isCompanionMentioned(skill, companion), [skill, companion]);

  const mention = async (): Promise<void> => {
    const line = `- ${t(`mentionLine.${kind}`, { name: `\`${companion.name}\`` })}`;
    if (await change(() => addLineUnderHeading(skill, t("mentionHeading"), line))) announce(t("mentioned", { name }));
    document.getElementById(fileRowId(path))?.focus();
  };
  const remove = async (): Promise<void> => {
    if (await change(() => [{ op: "remove", file: path }])) announce(t("removed", { name }));
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  const items = [
    { label: t("rename"), icon: Pencil, disabled: readOnly, onSelect: () => setDialog("rename") },
    { label: t("download"), icon: Download, onSelect: () => saveFile(blobOf(content), baseName(name)) },
    { label: t("remove"), icon: Trash2, disabled: readOnly, onSelect: remove },
  ];
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2.5 ps-4 pe-3">
      <Icon className="size-5 shrink-0 text-muted" />
      <div className="min-w-0 grow basis-40">
        <button
          id={fileRowId(path)}
          type="button"
          className="text-start font-medium hover:underline"
          onClick={() => setDialog("view")}
        >
          {name}
        </button>
        <p className="text-sm text-muted">
          {size(content.size)} ·{" "}
          {isMentioned ? t("isMentioned") : <span className="text-warn">{t("notMentioned")}</span>}
        </p>
      </div>
      {!isMentioned && skill.document && (
        <Button small icon={Link2} disabled={readOnly} onClick={() => void mention()}>
          {t("mention")}
        </Button>
      )}
      <Menu label={t("actionsFor", { name })} items={items} />
      {dialog === "rename" && <RenameDialog skill={skill} companion={companion} onClose={() => setDialog(undefined)} />}
      {dialog === "view" && (
        <Dialog wide title={name} onClose={() => setDialog(undefined)}>
          <FileView
            path={path}
            content={content}
            onChange={
              readOnly ? undefined : (text, before) => void change(() => [retypeText(path, before, text)], path)
            }
          />
        </Dialog>
      )}
    </li>
  );
}

function RenameDialog({ skill, companion, onClose }: FileProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("files");
  const problem = useFormProblem();
  const { change, announce } = useBuilder();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(fileNameForm(skill, companion)),
    defaultValues: { name: companion.name },
  });
  const rename = async ({ name }: { name: string }): Promise<void> => {
    onClose();
    if (name !== companion.name && (await change((now) => renameCompanion(now, skill, companion, name))))
      announce(t("renamedTo", { name }));
  };
  return (
    <Dialog title={t("renameTitle")} onClose={onClose} submit={{ label: t("rename"), onSubmit: handleSubmit(rename) }}>
      <TextField
        label={t("newName")}
        help={t("newNameHelp")}
        spellCheck={false}
        error={problem(formState.errors.name)}
        {...register("name")}
      />
    </Dialog>
  );
}
