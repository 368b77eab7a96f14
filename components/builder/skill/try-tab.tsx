import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Skill } from "@/lib/core/plugin/skill";
import { LoadingLayers } from "../../preview/loading-layers";
import { Section } from "../../ui/layout";
import { Editable } from "../builder-context";
import { WillItFire } from "../will-it-fire";
import { DescriptionField } from "./description-field";

export function TryTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("layers");
  return (
    <Editable>
      <DescriptionField skill={skill} />
      <WillItFire />
      <Section title={t("title")} lead={t("lead")}>
        <LoadingLayers skills={[skill]} />
      </Section>
    </Editable>
  );
}
