import type { ReactNode } from "react";
import { Editable, useBuilder } from "./builder-context";
import { ConnectorsStep } from "./connectors/connectors-step";
import { DetailsStep } from "./details-step";
import { IconsStep } from "./icons/icons-step";
import { ManifestSource } from "./manifest-source";
import { ReviewStep } from "./review/review-step";
import { SkillPage } from "./skill/skill-page";
import { SkillsStep } from "./skills-step";

const forms = { details: DetailsStep, skills: SkillsStep, connectors: ConnectorsStep, icons: IconsStep };

export function CurrentStep(): ReactNode {
  const { place, plugin } = useBuilder();
  if (place.step === "review") return <ReviewStep />;
  if (place.step === "source") return <ManifestSource />;
  const skill = plugin.skills.find(({ index }) => index === place.skill);
  if (skill) return <SkillPage skill={skill} />;
  const Form = forms[place.step];
  return (
    <Editable>
      <Form />
    </Editable>
  );
}
