import { applyEdits, type Edit } from "../edits/edit";
import type { Project } from "../files/project";
import { Refusal } from "../files/refusal";
import type { Plugin } from "../plugin/plugin";
import { manifestPath } from "../spec/manifest-versions";
import { skillFileName } from "../spec/skill-names";
import type { RuleCode, RuleFinding } from "./catalogue";
import { check } from "./check";
import { findingKey } from "./finding";
import type { Fix, FixTools } from "./fix";

export interface AppliedFix {
  readonly finding: RuleFinding;
  readonly fix: Fix;
  /** Of fixes that were planned together, the first has the edits of all. */
  readonly edits: readonly Edit[];
}

/** Chooses the fix to apply to a finding, if any. */
export type FixPolicy = (finding: RuleFinding) => Fix | undefined;

export const losingNothing: FixPolicy = ({ fixes: [best] }) => (best?.safe ? best : undefined);

/** Applies fixes until none is left, checking again after each, since one can settle or reveal others. */
export async function fixAll(
  start: Project,
  tools: FixTools,
  policy: FixPolicy = losingNothing,
): Promise<{ project: Project; applied: AppliedFix[] }> {
  const applied: AppliedFix[] = [];
  // A fix that was refused, or that left its finding standing, is not tried again.
  const failed = new Set<string>();
  const triedTogether = new Set<RuleCode>();
  let project = start;
  for (;;) {
    await tools.pause?.();
    const { findings } = check(project);
    const open = findings.flatMap((finding) => {
      const fix = policy(finding);
      return fix && !failed.has(findingKey(finding)) ? [{ finding, fix }] : [];
    });
    const [next] = open;
    if (!next) return { project, applied };
    const { code } = next.finding;
    if (!triedTogether.has(code)) {
      triedTogether.add(code);
      const together = await fixEachFile(
        project,
        open.filter(({ finding }) => finding.code === code),
        tools,
      );
      project = together.project;
      for (const done of together.applied) applied.push(done);
      continue;
    }

    const { plan, planTogether } = next.fix;
    const batch = planTogether ? open.filter(({ fix }) => fix.planTogether === planTogether) : [next];
    let edits: readonly Edit[] = [];
    const fixed = await attempt(async () => applyEdits(project, (edits = await (planTogether ?? plan)(tools))));
    if (fixed && madeProgress(project, fixed, next.finding)) {
      project = fixed;
      for (const fixedNow of batch) applied.push({ ...fixedNow, edits: fixedNow === next ? edits : [] });
    } else for (const { finding } of batch) failed.add(findingKey(finding));
  }
}

/** Fixes that each change only their own file cannot disturb one another, and so need one check between them. */
async function fixEachFile(
  project: Project,
  open: readonly Omit<AppliedFix, "edits">[],
  tools: FixTools,
): Promise<{ project: Project; applied: AppliedFix[] }> {
  const byFile = new Map<string, AppliedFix>();
  const fixed = await attempt(async () => {
    for (const { finding, fix } of open.length > 1 ? open : []) {
      const { file = manifestPath } = finding.at;
      if (fix.planTogether || !file.endsWith(`/${skillFileName}`) || byFile.has(file)) continue;
      await tools.pause?.();
      const edits = await fix.plan(tools);
      if (!edits.every((edit) => "file" in edit && edit.file === file)) break;
      byFile.set(file, { finding, fix, edits });
    }
    return applyEdits(
      project,
      [...byFile.values()].flatMap(({ edits }) => edits),
    );
  });
  const applied = [...byFile.values()];
  const standing = new Set(fixed && applied.length > 0 ? check(fixed).findings.map(findingKey) : []);
  return fixed && !applied.some(({ finding }) => standing.has(findingKey(finding)))
    ? { project: fixed, applied }
    : { project, applied: [] };
}

/** A fix holds the plugin that it was made for. This is its counterpart in the plugin as it is now. */
export function sameFixIn({ project }: Plugin, finding: RuleFinding, { label, args }: Fix): Fix | undefined {
  const key = findingKey(finding);
  const current = check(project).findings.find((other) => other.code === finding.code && findingKey(other) === key);
  return current?.fixes.find((fix) => fix.label === label && JSON.stringify(fix.args) === JSON.stringify(args));
}

function madeProgress(before: Project, after: Project, finding: RuleFinding): boolean {
  const key = findingKey(finding);
  const alike = (project: Project): RuleFinding[] =>
    check(project).findings.filter(({ code }) => code === finding.code);
  // Removing an item from a list can move the next fault into its place.
  return alike(after).length < alike(before).length || !alike(after).some((other) => findingKey(other) === key);
}

async function attempt(change: () => Promise<Project>): Promise<Project | undefined> {
  try {
    return await change();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
