import { useState } from "react";
import { setSkillBody } from "@/lib/core/edits/skill-edits";
import { type Guide, printGuide, readGuide } from "@/lib/core/guide/guide";
import { pluginOf } from "@/lib/core/plugin/plugin";
import { bodyOf, type Skill } from "@/lib/core/plugin/skill";
import type { SkillWords } from "@/lib/core/spec/skill-words";
import { withLineEnds } from "@/lib/core/syntax/positions";
import { useSkillWords } from "../../workspace/use-skill-words";
import { useBuilder } from "../builder-context";

let lastId = 0;
export const newGuideId = (): number => ++lastId;

/**
 * The instructions as blocks. While the user edits here the blocks are kept rather than read again, or typing "1. "
 * would split one under the cursor. Any change from elsewhere, an undo included, has them read afresh.
 */
export function useGuide(skill: Skill): [Guide, (next: Guide, typingIn?: string) => void] {
  const words = useSkillWords();
  const { session, change } = useBuilder();
  const body = bodyOf(skill);
  const read = (): { body: string; words: SkillWords; guide: Guide } => ({
    body,
    words,
    guide: readGuide(withLineEnds(body, "\n"), words, newGuideId),
  });
  const [draft, setDraft] = useState(read);
  if (draft.body !== body || draft.words !== words) setDraft(read());

  const write = (guide: Guide, typingIn?: string): void => {
    void change(() => setSkillBody(skill, printGuide(guide)), typingIn);
    const written = pluginOf(session.state.project).skills.find(({ index }) => index === skill.index);
    setDraft({ guide, words, body: written ? bodyOf(written) : body });
  };
  return [draft.guide, write];
}

/** For a control that the next drawing adds. */
export function focusSoon(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}
