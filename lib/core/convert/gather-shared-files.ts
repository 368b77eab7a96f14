import {
  bringInFiles,
  mayBeCopied,
  placeFile,
  type Reader,
  strayPointers,
  type Surroundings,
} from "../edits/bring-in-files";
import { type Edit, writeText } from "../edits/edit";
import { baseName, extensionOf, folderOf, joinPath, splitExtension } from "../files/paths";
import { readText } from "../files/read-content";
import { companionFolderFor } from "../spec/companion-names";
import { limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import { isMentioned } from "../syntax/mentions";
import { otherHostWordings } from "../syntax/other-hosts";
import { lineEndOf, withLineEnds } from "../syntax/positions";
import type { DropIndex } from "./drop-index";
import { filesUsedBy, sharedFoldersIn } from "./shared-folders";
import type { Workbench } from "./workbench";

/** A skill can read only its own folder in Cowork, so what it used from around it is copied in. */
export async function gatherSharedFiles(
  bench: Workbench,
  folder: string,
  around: Surroundings,
  agents: readonly string[],
  drop: DropIndex,
): Promise<void> {
  const { placed, files, pluginRoot } = around;
  const own = new Set(placed.keys());
  const hasRoom = (): boolean => placed.size <= limits.companions;

  // The map grows as it is walked, so a file that was copied in brings what it points at in turn.
  const followPointers = async (wanted: (source: string) => boolean): Promise<void> => {
    for (const [source, name] of placed) {
      const isScript = companionFolderFor(name) === "scripts";
      const content = bench.project.files.get(joinPath(folder, name));
      const text =
        wanted(source) && content && (isScript || extensionOf(name) === "md") ? await readText(content) : undefined;
      if (
        text === undefined ||
        (!/PLUGIN_ROOT|SKILL_DIR|\.\.\//.test(text) && own.has(source) && name !== skillFileName)
      )
        continue;
      const reader: Reader = { name, text, home: folderOf(source) };
      // Only the instructions themselves may push a skill over its number of files.
      const pointers = strayPointers(around, reader).filter(
        (pointer) => placed.has(pointer.source) || name === skillFileName || hasRoom(),
      );
      const { edits, text: pointed } = bringInFiles({ folder }, around, reader, pointers);
      if (isScript && !own.has(source))
        for (const [used, relative] of filesUsedBy(drop, source, text))
          placeFile({ folder }, around, used, edits, joinPath(folderOf(name), relative));
      bench.apply(edits);
      if (pointed !== text) bench.explain(source, { why: "linksRewritten" });
    }
  };
  copySharedFolders(bench, folder, around, drop);
  await followPointers(() => true);

  const file = joinPath(folder, skillFileName);
  const text = bench.project.files.get(file)?.text ?? "";
  const edits: Edit[] = [];
  const lines: string[] = [];
  const before = new Set(placed.keys());
  const connectors = joinPath(pluginRoot, "CONNECTORS.md");
  if (
    files.has(connectors) &&
    !placed.has(connectors) &&
    otherHostWordings(text).some(({ kind }) => kind === "category")
  ) {
    lines.push(
      `A name that starts with two tildes stands for a kind of connected tool. \`${placeFile({ folder }, around, connectors, edits)}\` lists them.`,
    );
  }
  for (const agent of agents) {
    const name = splitExtension(baseName(agent))[0].replace(/\.agent$/, "");
    // "reviewer" alone is an ordinary word; "contract-reviewer" is the agent.
    const spellings = name.includes("-") ? [name] : [`\`${name}\``, `${name} agent`, `${name} subagent`];
    if (name === baseName(folder) && !isMentioned(text, [`${name} agent`, `\`${name}\` agent`])) continue;
    if (!mayBeCopied(files, agent, pluginRoot) || !isMentioned(text, spellings)) continue;
    lines.push(
      `Cowork has no separate agents. Where these instructions call on \`${name}\`, read \`${placeFile({ folder }, around, agent, edits)}\` and do that work yourself.`,
    );
  }
  if (lines.length > 0) {
    const added = withLineEnds(
      `\n\n## Notes for Cowork\n\n${lines.map((line) => `- ${line}\n`).join("")}`,
      lineEndOf(text),
    );
    bench.apply([...edits, writeText(file, text.trimEnd() + added)], { why: "notesAdded" });
    await followPointers((source) => !before.has(source));
  }
  for (const [source, name] of placed) {
    if (own.has(source)) continue;
    bench.trace(joinPath(folder, name), source);
    // Another skill's file is in the package in its own right.
    if (!/(^|\/)skills\//.test(source.slice(pluginRoot.length)))
      bench.explain(source, { why: agents.includes(source) ? "agentCopied" : "copiedIn" });
  }
}

function copySharedFolders(bench: Workbench, folder: string, around: Surroundings, drop: DropIndex): void {
  const file = joinPath(folder, skillFileName);
  const before = bench.project.files.get(file)?.text ?? "";
  const edits: Edit[] = [];
  let text = before;
  for (const { written, name, files } of sharedFoldersIn(before, around, drop)) {
    // Markdown files can be merged, so many more of them fit.
    const weight = [...files.keys()].reduce((sum, path) => sum + (extensionOf(path) === "md" ? 0.1 : 1), 0);
    const fits = around.placed.size + weight <= limits.companions;
    for (const [source, wanted] of files) {
      if (fits) placeFile({ folder }, around, source, edits, wanted);
      else bench.explain(source, { why: "folderTooLarge" });
    }
    if (fits) text = text.replaceAll(written, name);
  }
  if (text !== before) bench.apply([...edits, writeText(file, text)], { why: "linksRewritten" });
}
