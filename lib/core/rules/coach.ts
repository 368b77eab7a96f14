import type { Edit } from "../edits/edit";
import type { Project } from "../files/project";
import type { Plugin } from "../plugin/plugin";
import { adviceGroups, type RuleCode, type RuleFinding } from "./catalogue";
import { runRules } from "./check";
import { findingKey } from "./finding";
import type { Rule } from "./rule";

export const adviceRules = Object.values<readonly Rule<RuleCode>[]>(adviceGroups).flat();

/** Advice on quality. It is apart from `check`, so it never touches a verdict, an exit code or a keystroke. */
export function coach(
  plugin: Plugin,
  { notes }: Pick<Project, "notes"> = plugin.project,
): { advice: RuleFinding[]; dismissed: RuleFinding[] } {
  const keys = new Set(notes?.dismissed);
  const all = runRules(adviceRules, plugin);
  return {
    advice: all.filter((finding) => !keys.has(findingKey(finding))),
    dismissed: all.filter((finding) => keys.has(findingKey(finding))),
  };
}

export function dismissAdvice({ project }: Plugin, finding: RuleFinding): Edit[] {
  return [{ op: "note", notes: { dismissed: [...(project.notes?.dismissed ?? []), findingKey(finding)] } }];
}
