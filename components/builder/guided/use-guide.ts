import { useState } from "react";
import { setSkillBody } from "@/lib/core/edits/skill-edits";
import { type Guide, printGuide, readGuide } from "@/lib/core/guide/guide";
import { pluginOf } from "@/lib/core/plugin/plugin";
import { bodyOf, type Skill } from "@/lib/core/plugin/skill";
import { withLineEnds } from "@/lib/core/syntax/positions";
import { useSkillWords } from "../../workspace/use-skill-words";
import { useBuilder } from "../builder-context";

let lastId = 0;
export const newGuideId = (): number => ++lastId;

const mostRemembered = 500;

/**
 * The instructions as blocks. While the user edits here the blocks are kept rather than read again, or typing "1. "
 * would split one under the cursor. Earlier ones are remembered too, so that an undo keeps the field that has the focus.
 */
export function useGuide(skill: Skill): [Guide, (next: Guide, typingIn?: string) => void] {
  const words = useSkillWords();
  const { session, change } = useBuilder();
  const body = bodyOf(skill);
  const read = (): Guide => readGuide(withLineEnds(body, "\n"), words, newGuideId);
  const [drafts, setDrafts] = useState(() => ({ words, all: [{ body, guide: read() }] }));
  const known = drafts.words === words ? drafts.all : [];
  const guide = known.findLast((draft) => draft.body === body)?.guide ?? read();
  const remember = (draft: { body: string; guide: Guide }): void =>
    setDrafts({ words, all: [...known.slice(-mostRemembered), draft] });
  if (!known.some((draft) => draft.guide === guide)) remember({ body, guide });

  const write = (next: Guide, typingIn?: string): void => {
    void change(() => setSkillBody(skill, printGuide(next)), typingIn);
    const written = pluginOf(session.state.project).skills.find(({ index }) => index === skill.index);
    remember({ guide: next, body: written ? bodyOf(written) : body });
  };
  return [guide, write];
}

/** For a control that the next drawing adds. */
export function focusSoon(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}
