import { ArrowDown, ArrowUp, Paperclip, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { edited, newStep, type StepsPart } from "@/lib/core/guide/guide";
import { changedStep, type GuideStep } from "@/lib/core/guide/steps";
import type { Completion } from "../../editor/editor-props";
import { Button, IconButton } from "../../ui/button";
import { Chip } from "../../ui/chip";
import { LongList } from "../../ui/long-list";
import { Menu } from "../../ui/menu";
import { useSkillWords } from "../../workspace/use-skill-words";
import { GrowingText } from "./growing-text";
import { focusSoon, newGuideId } from "./use-guide";

interface StepsEditorProps {
  readonly part: StepsPart;
  readonly mentionable: readonly Completion[];
  readonly onChange: (part: StepsPart | undefined, typingIn?: string) => void;
}

export function StepsEditor({ part, mentionable, onChange }: StepsEditorProps): ReactNode {
  const t = useTranslations("guided");
  const words = useSkillWords();
  const { steps } = part;
  const setSteps = (next: readonly GuideStep[], typingIn?: string): void =>
    onChange(edited(part, { steps: next }), typingIn);
  const addStep = (): void => {
    const step = newStep(newGuideId());
    setSteps([...steps, step]);
    focusSoon(`guide-${step.id}`);
  };

  return (
    <div className="space-y-2">
      <LongList items={steps} first={100} className="space-y-2">
        {(step, index) => {
          const number = index + 1;
          const id = `guide-${step.id}`;
          const change = (next: Parameters<typeof changedStep>[1], typingIn?: string): void =>
            setSteps(steps.with(index, changedStep(step, next, words)), typingIn);
          const move = (by: -1 | 1): void => {
            if (!steps[index + by]) return;
            setSteps(steps.toSpliced(index, 1).toSpliced(index + by, 0, step));
            focusSoon(`${id}-move${by}`);
          };
          const remove = (): void => {
            setSteps(steps.toSpliced(index, 1));
            focusSoon(`guide-${part.id}`);
          };
          const unused = mentionable.filter(({ text }) => !step.uses.includes(text));
          return (
            <li key={step.id} className="flex flex-wrap items-start justify-end gap-x-2">
              <span
                aria-hidden
                className="mt-1.5 grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-sm font-semibold text-accent"
              >
                {number}
              </span>
              <div className="min-w-0 grow basis-56 space-y-1.5">
                <GrowingText
                  id={id}
                  aria-label={t("step", { number })}
                  placeholder={index === 0 ? t("stepExample") : undefined}
                  value={step.text}
                  onChange={({ target }) => change({ text: target.value }, id)}
                />
                <LongList items={step.uses} label={t("uses", { number })} className="flex flex-wrap gap-1.5">
                  {(name) => (
                    <Chip
                      key={name}
                      removeLabel={t("remove", { name })}
                      onRemove={() => change({ uses: step.uses.filter((other) => other !== name) })}
                    >
                      {name}
                    </Chip>
                  )}
                </LongList>
              </div>
              <div className="mt-1 flex">
                <Menu
                  label={t("addUse", { number })}
                  items={
                    unused.length > 0
                      ? unused.map(({ text, detail }) => ({
                          label: `${text} – ${detail}`,
                          onSelect: () => change({ uses: [...step.uses, text] }),
                        }))
                      : [{ label: t("nothingToUse"), disabled: true, onSelect: () => {} }]
                  }
                >
                  <IconButton icon={Paperclip} label={t("addUse", { number })} />
                </Menu>
                <IconButton
                  id={`${id}-move-1`}
                  icon={ArrowUp}
                  label={t("moveUp", { number })}
                  aria-disabled={index === 0}
                  onClick={() => move(-1)}
                />
                <IconButton
                  id={`${id}-move1`}
                  icon={ArrowDown}
                  label={t("moveDown", { number })}
                  aria-disabled={number === steps.length}
                  onClick={() => move(1)}
                />
                <IconButton icon={Trash2} label={t("removeStep", { number })} onClick={remove} />
              </div>
            </li>
          );
        }}
      </LongList>
      <Button id={`guide-${part.id}`} small icon={Plus} className="ms-9" onClick={addStep}>
        {t("addStep")}
      </Button>
    </div>
  );
}
