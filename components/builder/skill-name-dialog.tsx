import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useTranslations } from "use-intl";
import { addSkill, freeSkillName, renameSkill, type SkillNaming } from "@/lib/core/edits/skill-edits";
import { baseName } from "@/lib/core/files/paths";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { nameFromTitle } from "@/lib/core/spec/skill-names";
import { listAt } from "@/lib/core/syntax/json";
import { skillNamingForm } from "@/lib/workspace/forms";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/field";
import { useFormProblem } from "../workspace/use-form-problem";
import { useBuilder } from "./builder-context";

/** Adds a skill, or renames the one that it is given. */
export function SkillNameDialog({ skill, onClose }: { skill?: Skill; onClose: () => void }): ReactNode {
  const t = useTranslations("skills");
  const problem = useFormProblem();
  const { plugin, change, go } = useBuilder();
  const ownName = skill ? baseName(skill.folder) : "";
  const { register, handleSubmit, setValue, control, formState } = useForm<SkillNaming>({
    resolver: zodResolver(skillNamingForm(plugin, skill)),
    defaultValues: { title: skill?.title ?? "", name: ownName },
  });
  const [title, name] = useWatch({ control, name: ["title", "name"] });
  const [choosesName, setChoosesName] = useState(false);
  const asksForName =
    choosesName || (title.trim() !== "" && (!nameFromTitle(title) || formState.errors.name !== undefined));

  const deriveName = ({ target }: { target: HTMLInputElement }): void => {
    const derived = nameFromTitle(target.value);
    if (!choosesName)
      setValue("name", derived ? freeSkillName(plugin, derived, skill) : ownName, {
        shouldValidate: formState.isSubmitted,
      });
  };
  const save = async (naming: SkillNaming): Promise<void> => {
    const index = listAt(plugin.manifest, ["agentSkills"]).length;
    if (!(await change((now) => (skill ? renameSkill(now, skill, naming) : addSkill(now, naming))))) return;
    onClose();
    if (!skill) go({ step: "skills", skill: index });
  };

  return (
    <Dialog
      title={t(skill ? "renameTitle" : "add")}
      onClose={onClose}
      submit={{ label: t(skill ? "rename" : "create"), onSubmit: handleSubmit(save) }}
    >
      <TextField
        label={t("titleField.label")}
        help={t("titleField.help")}
        placeholder={t("titleField.example")}
        error={problem(formState.errors.title)}
        {...register("title", { onChange: deriveName })}
      />
      {asksForName ? (
        <TextField
          label={t("nameField.label")}
          help={t("nameField.help")}
          placeholder="contract-review"
          spellCheck={false}
          autoCapitalize="none"
          counter={{ count: name.length, limit: limits.skillName }}
          error={problem(formState.errors.name)}
          {...register("name", { onChange: () => setChoosesName(true) })}
        />
      ) : (
        <p className="min-h-6 text-sm text-muted">
          {name && (
            <>
              {t("derivedName", { name })}{" "}
              <button type="button" className="link" onClick={() => setChoosesName(true)}>
                {t("changeName")}
              </button>
            </>
          )}
        </p>
      )}
    </Dialog>
  );
}
