import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type GuideSection, newSection } from "@/lib/core/guide/guide";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { Button } from "../../ui/button";
import { Counter } from "../../ui/field";
import { LongList } from "../../ui/long-list";
import { Editable, useBuilder } from "../builder-context";
import { useMentionable } from "../skill/use-mentionable";
import { PurposeFields } from "./purpose-fields";
import { SectionEditor } from "./section-editor";
import { focusSoon, newGuideId, useGuide } from "./use-guide";

export function GuidedTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations();
  const { announce } = useBuilder();
  const [guide, write] = useGuide(skill);
  const mentionable = useMentionable(skill);
  const { sections } = guide;
  const setSections = (next: readonly GuideSection[], typingIn?: string): void =>
    write({ ...guide, sections: next }, typingIn);
  const addSection = (): void => {
    const section = newSection("", newGuideId);
    setSections([...sections, section]);
    focusSoon(`guide-${section.id}`);
  };
  const remove = (index: number): void => {
    setSections(sections.toSpliced(index, 1));
    announce(t("guided.sectionRemoved"));
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <Editable>
      <PurposeFields skill={skill} />
      <LongList items={sections} first={60} className="space-y-4">
        {(section, index) => (
          <li key={section.id}>
            <SectionEditor
              section={section}
              mentionable={mentionable}
              onChange={(next, typingIn) => setSections(sections.with(index, next), typingIn)}
              onRemove={() => remove(index)}
            />
          </li>
        )}
      </LongList>
      <div className="flex items-center justify-between gap-3">
        <Button icon={Plus} onClick={addSection}>
          {t("guided.addSection")}
        </Button>
        <Counter count={skill.document?.text.length ?? 0} limit={limits.skillCharacters} />
      </div>
    </Editable>
  );
}
