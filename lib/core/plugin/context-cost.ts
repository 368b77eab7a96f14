import { isText } from "../files/content";
import { memoize } from "../files/memoize";
import { companionFolderFor } from "../spec/companion-names";
import type { SkillDocument } from "../syntax/frontmatter";
import type { Skill } from "./skill";

/** What Microsoft advises for the layers in which a skill is loaded. */
export const contextTargets = { alwaysTokens: 100, bodyTokens: 5_000, bodyWords: 3_000 } as const;

/** An estimate: about four letters of an alphabet make a token, and so does one Chinese, Japanese or Korean sign. */
export function estimateTokens(text: string): number {
  const dense = text.length - text.replace(/[\u3000-\u9FFF\uAC00-\uD7AF]+/g, "").length;
  return Math.ceil(dense + (text.length - dense) / 4);
}

const bodyTokens = memoize(({ text, bodyStart }: SkillDocument) => estimateTokens(text.slice(bodyStart)));

export interface ContextCost {
  /** The name and description, in every conversation. */
  readonly always: number;
  /** The instructions, when the skill is used. */
  readonly whenUsed: number;
  /** Text files, if the instructions send Cowork to all of them. Scripts are run, not read. */
  readonly onDemand: number;
}

export function contextCostOf(skills: readonly Skill[]): ContextCost {
  let [always, whenUsed, onDemand] = [0, 0, 0];
  for (const { name = "", description = "", document, companions } of skills) {
    always += estimateTokens(`${name} ${description}`);
    whenUsed += document ? bodyTokens(document) : 0;
    for (const { name: file, content } of companions) {
      if (isText(content) && companionFolderFor(file) !== "scripts") onDemand += Math.ceil(content.size / 4);
    }
  }
  return { always, whenUsed, onDemand };
}
