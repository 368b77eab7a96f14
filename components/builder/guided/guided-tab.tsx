import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type GuideSection, newSection } from "@/lib/core/guide/guide";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { Button } from "../../ui/button";
import { Counter } from "../../ui/field";
import { LongList } from "../../ui/long-list";
import { useStableCallback } from "../../ui/use-stable-callback";
import { Editable, useBuilder } from "../builder-context";
import { useMentionable } from "../skill/use-mentionable";
import { PurposeFields } from "./purpose-fields";
import { SectionEditor } from "./section-editor";
import { focusSoon, newGuideId, useGuide } from "./use-guide";

export function GuidedTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations();
  const { session, announce } = useBuilder();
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
  const edit = useStableCallback((id: number, next?: GuideSection, typingIn?: string): void => {
    const before = session.state.project;
    setSections(
      sections.flatMap((section) => (section.id === id ? (next ?? []) : section)),
      typingIn,
    );
    if (next) return;
    // An empty section was never in the text, so there is nothing to undo.
    if (session.state.project !== before) announce(t("guided.sectionRemoved"));
    document.querySelector("h1")?.focus({ preventScroll: true });
  });
  return (
    <Editable>
      <PurposeFields skill={skill} />
      <LongList items={sections} first={60} className="space-y-4">
        {(section) => (
          // What is off the screen is not laid out. That clips too, so not while its menu may be open.
          <li
            key={section.id}
            className="[contain-intrinsic-size:auto_16rem] not-focus-within:[content-visibility:auto]"
          >
            <SectionEditor section={section} mentionable={mentionable} onEdit={edit} />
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
