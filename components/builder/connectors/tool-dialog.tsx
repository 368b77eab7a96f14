import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { useTranslations } from "use-intl";
import { setToolFields, type ToolFields, toolFieldsOf } from "@/lib/core/edits/tool-edits";
import { parametersOf } from "@/lib/core/plugin/tool-parameters";
import type { Tool } from "@/lib/core/plugin/tools";
import { quoted } from "@/lib/i18n/wording";
import { Dialog } from "../../ui/dialog";
import { Select, TextField } from "../../ui/field";
import { Notice } from "../../ui/tone";
import { useBuilder } from "../builder-context";

/** Edits one tool of a tools file that is in the package. */
export function ToolDialog({ file, tool, onClose }: { file: string; tool: Tool; onClose: () => void }): ReactNode {
  const t = useTranslations("tools.form");
  const { change } = useBuilder();
  const parameters = parametersOf(tool).slice(0, 100);
  const { register, handleSubmit } = useForm({
    defaultValues: { ...toolFieldsOf(tool), parameters: parameters.map(({ description = "" }) => description) },
  });
  const save = async (fields: ToolFields & { parameters: string[] }): Promise<void> => {
    if (await change(() => setToolFields(file, tool, fields, fields.parameters))) onClose();
  };
  return (
    <Dialog title={quoted(tool.name)} onClose={onClose} submit={{ label: t("save"), onSubmit: handleSubmit(save) }}>
      <Notice tone="info">{t("onlyServer")}</Notice>
      <TextField optional label={t("title.label")} help={t("title.help")} {...register("title")} />
      <TextField rows={3} label={t("description.label")} help={t("description.help")} {...register("description")} />
      <Select label={t("effect.label")} help={t("effect.help")} {...register("effect")}>
        {(["unstated", "reads", "changes", "destroys"] as const).map((effect) => (
          <option key={effect} value={effect}>
            {t(`effects.${effect}`)}
          </option>
        ))}
      </Select>
      {parameters.map(({ name }, index) => (
        <TextField
          key={name}
          rows={1}
          label={t("parameter", { name: quoted(name) })}
          {...register(`parameters.${index}`)}
        />
      ))}
    </Dialog>
  );
}
