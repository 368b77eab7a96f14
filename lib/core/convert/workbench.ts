import { applyEdits, type Edit } from "../edits/edit";
import type { Content, FileTree } from "../files/content";
import type { AccountEntry, Reason } from "../files/notes";
import { isInside } from "../files/paths";
import type { Project } from "../files/project";
import type { AppliedFix } from "../rules/fix-all";

/** A package being made from a drop, which follows each source file through every edit so that none goes unaccounted for. */
export class Workbench {
  project: Project = { files: new Map(), zipFaults: [] };
  /** Entries about servers, settings and the plugin as a whole. */
  readonly remarks: AccountEntry[] = [];
  private readonly sourceOf = new Map<string, string>();
  private readonly reasons = new Map<string, Reason[]>();
  private readonly removed = new Map<string, string>();
  /** Sources whose content went into another file. */
  private readonly absorbed = new Map<string, string>();

  constructor(readonly drop: FileTree) {}

  /** Puts source files into the package, each as it is unless other content is given. */
  take(files: readonly { source: string; output: string; content?: Content }[]): void {
    const edits = files.flatMap(({ source, output, content = this.drop.get(source) }): Edit[] => {
      this.sourceOf.set(output, source);
      return content ? [{ op: "write", file: output, content }] : [];
    });
    this.project = applyEdits(this.project, edits);
  }

  /** For a file that reached the package by an edit. */
  trace(output: string, source: string): void {
    this.sourceOf.set(output, source);
  }

  absorb(source: string, output: string, reason: Reason): void {
    this.absorbed.set(source, output);
    this.explain(source, reason);
  }

  explain(source: string | undefined, reason: Reason): void {
    if (source === undefined) return;
    const known = this.reasons.get(source) ?? [];
    if (!known.some((other) => JSON.stringify(other) === JSON.stringify(reason)))
      this.reasons.set(source, [...known, reason]);
  }

  /** `reason` is given for each source file that the edits alter. */
  apply(edits: readonly Edit[], reason?: Reason): void {
    this.project = applyEdits(this.project, edits);
    this.follow(edits, () => reason);
  }

  /** Takes over the result of "Fix all". */
  adopt({ project, applied }: { project: Project; applied: readonly AppliedFix[] }): void {
    for (const { finding, fix, edits } of applied) {
      const setting = finding.at.path?.join(".") ?? "";
      const args = Object.fromEntries(
        Object.entries({ setting, ...finding.args, ...fix.args }).flatMap(([key, value]) =>
          /^(name|setting|value|version)$/.test(key) && value ? [[key, value]] : [],
        ),
      );
      const reason = { why: fix.label === "leaveOut" ? "refusedType" : `fixed.${fix.label}`, args };
      const subject = finding.at.file ?? "";
      this.explain(this.sourceOf.get(subject), reason);
      this.follow(edits, ({ op }, path) => {
        if (op === "remove" || (op === "move" && isInside(path, subject)) || fix.label.includes("Icon")) return reason;
        return op === "write" && path !== subject ? { why: "mentionsUpdated" } : undefined;
      });
      if (fix.label === "mergeReferences") this.absorbMerged(edits);
    }
    this.project = project;
  }

  private absorbMerged(edits: readonly Edit[]): void {
    // Each group's removals are followed by the file that they went into.
    let output = "";
    for (const edit of edits.toReversed()) {
      if (edit.op === "write") output = edit.file;
      else if (edit.op === "remove") this.absorbed.set(this.removed.get(edit.file) ?? "", output);
    }
  }

  private follow(edits: readonly Edit[], reasonFor: (edit: Edit, path: string) => Reason | undefined): void {
    for (const edit of edits) {
      const path = edit.op === "move" ? edit.from : "file" in edit ? edit.file : "";
      const source = this.sourceOf.get(path);
      if (source === undefined) continue;
      const reason = reasonFor(edit, path);
      if (reason) this.explain(source, reason);
      if (edit.op === "move" || edit.op === "remove") this.sourceOf.delete(path);
      if (edit.op === "move") this.sourceOf.set(edit.to, source);
      if (edit.op === "remove") this.removed.set(path, source);
    }
  }

  /** One entry for each of the sources, and for any other file of the drop that was used. */
  account(sources: readonly string[], whyUnused: (source: string) => Reason): AccountEntry[] {
    const outputs = new Map(this.absorbed);
    for (const [output, source] of [...this.sourceOf].toReversed())
      if (this.project.files.has(output)) outputs.set(source, output);
    const files = [...new Set([...sources, ...outputs.keys()])].filter((source) => this.drop.has(source));
    return [
      ...this.remarks,
      ...files.map((subject): AccountEntry => {
        const [output, reasons = []] = [outputs.get(subject), this.reasons.get(subject)];
        if (output !== undefined)
          return { kind: "file", subject, output, reasons, fate: reasons.length > 0 ? "changed" : "carried" };
        return {
          kind: "file",
          subject,
          fate: "leftOut",
          reasons: reasons.length > 0 ? reasons.slice(-1) : [whyUnused(subject)],
        };
      }),
    ];
  }
}
