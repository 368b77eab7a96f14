import { applyEdits, type Edit } from "../edits/edit";
import type { Project } from "../files/project";
import type { RuleFinding } from "../rules/catalogue";
import { check } from "../rules/check";
import type { Answer, Fix, FixTools } from "../rules/fix";
import { samePath } from "../syntax/json";
import { type FileChange, fileChanges } from "./file-changes";

export interface FixPreview {
  readonly edits: readonly Edit[];
  readonly changes: readonly FileChange[];
  readonly otherParts: readonly Project[];
  /** An error that the same field would still have. */
  readonly remaining?: RuleFinding;
}

export async function previewFix(
  project: Project,
  { at }: RuleFinding,
  fix: Fix,
  input: FixTools & Answer,
): Promise<FixPreview> {
  const edits = await fix.plan(input);
  const fixed = applyEdits(project, edits);
  const isSameField = ({ at: { file, path } }: RuleFinding): boolean =>
    file === at.file && Boolean(path && at.path && samePath(path, at.path));
  return {
    edits,
    changes: await fileChanges(project.files, fixed.files),
    otherParts: fix.otherParts?.() ?? [],
    remaining: check(fixed).findings.find((finding) => finding.severity === "error" && isSameField(finding)),
  };
}
