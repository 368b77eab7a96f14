import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { setSkillDescription } from "@/lib/core/edits/skill-edits";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { findingsAt } from "@/lib/workspace/located-findings";
import { fieldId } from "@/lib/workspace/places";
import { useBuilder } from "../builder-context";
import { LiveField } from "../live-field";

export const descriptionId = fieldId(["description"]);

export function DescriptionField({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("skill.description");
  const { report } = useBuilder();
  return (
    <LiveField
      id={descriptionId}
      label={t("label")}
      help={t("help")}
      placeholder={t("example")}
      rows={2}
      limit={limits.skillDescription}
      value={skill.description?.trim() ?? ""}
      understood={(typed) => typed.trim()}
      finding={findingsAt(report, { skill: skill.index, focus: descriptionId })[0]}
      write={(text) => setSkillDescription(skill, text)}
    />
  );
}
