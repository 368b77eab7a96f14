import { Copy, Download, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { exportSkill } from "@/lib/core/convert/export-plugin";
import { duplicateSkill, removeSkills } from "@/lib/core/edits/skill-edits";
import { baseName } from "@/lib/core/files/paths";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { findingsAt } from "@/lib/workspace/located-findings";
import { Menu } from "../ui/menu";
import { notify } from "../ui/toasts";
import { useBuilder } from "./builder-context";
import { SkillNameDialog } from "./skill-name-dialog";

export function SkillMenu({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("skills");
  const { plugin, report, readOnly, change, announce, go, saveZip } = useBuilder();
  const [isRenaming, setRenaming] = useState(false);
  const { title } = skill;
  const disabled = readOnly || !plugin.manifest;
  const duplicate = async (): Promise<void> => {
    if (await change((now) => duplicateSkill(now, skill, t("copyOf", { title })))) announce(t("duplicated", { title }));
  };
  const remove = async (): Promise<void> => {
    if (!(await change((now) => removeSkills(now, [skill])))) return;
    announce(t("deleted", { title }));
    go({ step: "skills" });
    document.querySelector("h1")?.focus();
  };
  const saveAlone = (tool: "cowork" | "claude"): void => {
    const name = baseName(skill.folder);
    if (findingsAt(report, { skill: skill.index }).some(({ severity }) => severity === "error"))
      notify({ text: t("notReadyToExport"), tone: "warn" });
    else void saveZip(exportSkill(skill, tool === "claude" ? name : ""), `${name}-${tool}-skill.zip`);
  };
  const items = [
    { label: t("rename"), icon: Pencil, disabled, onSelect: () => setRenaming(true) },
    {
      label: t("duplicate"),
      icon: Copy,
      disabled: disabled || plugin.skills.length >= limits.skills,
      onSelect: duplicate,
    },
    ...(["cowork", "claude"] as const).map((tool) => ({
      label: t(`exportFor.${tool}`),
      icon: Download,
      onSelect: () => saveAlone(tool),
    })),
    { label: t("delete"), icon: Trash2, disabled, onSelect: remove },
  ];
  return (
    <>
      <Menu label={t("actionsFor", { title })} items={items} />
      {isRenaming && <SkillNameDialog skill={skill} onClose={() => setRenaming(false)} />}
    </>
  );
}
