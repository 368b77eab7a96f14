import { isText } from "../files/content";
import { groupBy } from "../files/group-by";
import { folderOf, freePath, joinPath } from "../files/paths";
import { readText } from "../files/read-content";
import type { Plugin } from "../plugin/plugin";
import type { Companion, Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { lineEndOf, withLineEnds } from "../syntax/positions";
import { isCompanionMentioned, isCompanionNameTaken, redirectMentions } from "./companion-edits";
import { type Edit, writeText } from "./edit";

/** Groups of Markdown files whose merging leaves a skill with few enough files. Undefined if none would do. */
export function groupsToMerge(companions: readonly Companion[]): Companion[][] | undefined {
  const markdown = companions.filter(({ name, content }) => /\.md$/i.test(name) && isText(content));
  const byFolder = groupBy(markdown, ({ name }) => folderOf(name));
  // Files of one folder belong together, and their links to other files stay true.
  const plans = [[...byFolder.values()].sort((a, b) => b.length - a.length), [markdown]];
  for (const pools of plans) {
    let excess = companions.length - limits.companions;
    const groups = pools.flatMap((pool) => {
      const smallest = pool.toSorted((a, b) => a.content.size - b.content.size).slice(0, Math.max(0, excess + 1));
      const fits =
        smallest.reduce((sum, { name, content }) => sum + content.size + name.length + 20, 0) < limits.companionBytes;
      if (smallest.length < 2 || !fits) return [];
      excess -= smallest.length - 1;
      const chosen = new Set(smallest);
      return [pool.filter((file) => chosen.has(file))];
    });
    if (excess <= 0) return groups;
  }
  return undefined;
}

/** Each file becomes a part of one, under its old name, and each mention leads to that part. No word is lost. */
export async function mergeReferences(plugin: Plugin, skill: Skill, groups: readonly Companion[][]): Promise<Edit[]> {
  const targets = groups.map((group) => {
    const folders = new Set(group.map(({ name }) => folderOf(name)));
    const folder = folders.size === 1 ? [...folders].join() : "references";
    return { group, name: freePath(joinPath(folder, "combined.md"), (name) => isCompanionNameTaken(skill, name)) };
  });
  const newNames = new Map(
    targets.flatMap(({ group, name }) => group.map((file) => [file, `${name}#${anchorOf(file)}`] as const)),
  );
  const redirected = await redirectMentions(plugin, skill, newNames);
  const rewritten = new Map(
    redirected.flatMap((edit) => (edit.op === "write" ? [[edit.file, edit.content] as const] : [])),
  );

  const edits = [...redirected];
  for (const { group, name } of targets) {
    const parts: string[] = [];
    for (const file of group) {
      parts.push(
        `# ${anchorOf(file)}\n\n${(await readText(rewritten.get(file.path) ?? file.content))?.trimEnd() ?? ""}\n`,
      );
      edits.push({ op: "remove", file: file.path });
    }
    edits.push(writeText(joinPath(skill.folder, name), parts.join("\n---\n\n")));
  }
  // Instructions that name files by a pattern, such as `rules/<name>.md`, have no mention to redirect.
  const text = rewritten.get(skill.file)?.text ?? skill.document?.text;
  const notes = targets
    .filter(({ group }) => !group.every((file) => isCompanionMentioned(skill, file)))
    .map(
      ({ name }) =>
        `\n\nIf a Markdown file named here is missing, it is a part of \`${name}\`, under a heading with its name.`,
    );
  if (text !== undefined && notes.length > 0)
    edits.push(writeText(skill.file, text.trimEnd() + withLineEnds(`${notes.join("")}\n`, lineEndOf(text))));
  return edits;
}

function anchorOf({ name }: Companion): string {
  const path = name.startsWith("references/") ? name.slice("references/".length) : name;
  return path
    .replace(/\.md$/i, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");
}
