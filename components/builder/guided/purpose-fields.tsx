import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { setSkillDescription } from "@/lib/core/edits/skill-edits";
import { asPhrase, type SplitDescription, splitDescription, withPhrases, withWhat } from "@/lib/core/guide/phrases";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { findingsAt } from "@/lib/workspace/located-findings";
import { Chip } from "../../ui/chip";
import { EntryField } from "../../ui/entry-field";
import { LongList } from "../../ui/long-list";
import { useSkillWords } from "../../workspace/use-skill-words";
import { useBuilder } from "../builder-context";
import { LiveField } from "../live-field";
import { descriptionId } from "../skill/description-field";

const phraseFieldId = "field-phrase";

/** The description, as what the skill does and what people would say to get it. */
export function PurposeFields({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("guided");
  const words = useSkillWords();
  const { report, change } = useBuilder();
  const [typed, setTyped] = useState("");
  // What is being typed may come to look like the closing sentence, and must not then jump out of the field.
  const [held, setHeld] = useState<{ description: string; split: SplitDescription }>();
  const description = skill.description?.trim() ?? "";
  const split = held?.description === description ? held.split : splitDescription(description);
  // The phrase that is being typed is saved with the others from its first letter, and becomes a chip when it is done.
  const isTypedSaved = asPhrase(typed) !== "" && split.phrases.at(-1) === asPhrase(typed);
  const phrases = isTypedSaved ? split.phrases.slice(0, -1) : split.phrases;

  const setPhrases = (next: readonly string[], typingIn?: string): void =>
    void change(
      () => setSkillDescription(skill, withPhrases(splitDescription(description), next.filter(Boolean), words)),
      typingIn,
    );
  const type = (text: string): void => {
    setTyped(text);
    setPhrases([...phrases, asPhrase(text)], phraseFieldId);
  };
  const addPhrase = (): void => {
    if (isTypedSaved && phrases.includes(asPhrase(typed))) setPhrases(phrases, phraseFieldId);
    setTyped("");
  };
  const remove = (index: number): void => {
    setPhrases(phrases.toSpliced(index, 1));
    document.getElementById(phraseFieldId)?.focus();
  };

  return (
    <div className="card space-y-4 p-4 sm:p-5">
      <div onBlur={() => setHeld(undefined)}>
        <LiveField
          id={descriptionId}
          label={t("what.label")}
          help={t("what.help")}
          placeholder={t("what.example")}
          rows={2}
          limit={limits.skillDescription}
          lengthOf={() => description.length}
          value={split.what}
          understood={(text) => text.trim()}
          finding={findingsAt(report, { skill: skill.index, focus: descriptionId })[0]}
          write={(what) => {
            setHeld({ description: withWhat(split, what), split: { ...split, what } });
            return setSkillDescription(skill, withWhat(split, what));
          }}
        />
      </div>
      <div className="space-y-2">
        <EntryField
          entersOnLeave
          id={phraseFieldId}
          label={t("phrase.label")}
          help={t("phrase.help")}
          placeholder={t("phrase.example")}
          action={t("addPhrase")}
          value={isTypedSaved || !asPhrase(typed) ? typed : ""}
          onChange={type}
          onEnter={addPhrase}
        />
        <LongList items={phrases} label={t("phrases")} className="flex flex-wrap gap-2">
          {(phrase, index) => (
            <Chip key={index} removeLabel={t("remove", { name: phrase })} onRemove={() => remove(index)}>
              {phrase}
            </Chip>
          )}
        </LongList>
      </div>
    </div>
  );
}
