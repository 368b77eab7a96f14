import { setManifest } from "../edits/edit";
import { type Publisher, publisherOf } from "../edits/new-project";
import { pathWithin } from "../files/paths";
import { withParsedTexts } from "../plugin/open-source";
import { pluginOf } from "../plugin/plugin";
import { brokenReferences, unreferencedFiles } from "../plugin/references";
import type { FixTools } from "../rules/fix";
import { fixAll } from "../rules/fix-all";
import { placeholderIn } from "../rules/placeholder-rule";
import { isSettingsFile } from "../spec/companion-names";
import { manifestPath } from "../spec/manifest-versions";
import { type Json, textAt } from "../syntax/json";
import type { Answers } from "./answers";
import { publisherEdits } from "./convert-listing";
import type { FoundPlugin } from "./found-plugin";
import type { Workbench } from "./workbench";

/** A Cowork manifest's publisher, without what is only a placeholder. */
export function filledPublisher(manifest: Json | undefined): Publisher {
  const stated = publisherOf(manifest);
  const filled = (key: keyof Publisher): string =>
    placeholderIn(["developer", key], stated[key]) ? "" : stated[key].trim();
  return {
    name: filled("name"),
    websiteUrl: filled("websiteUrl"),
    privacyUrl: filled("privacyUrl"),
    termsOfUseUrl: filled("termsOfUseUrl"),
  };
}

// In a Cowork skill, an mcp.json is a reference file like any other.
const isLeftBehind = (path: string): boolean => isSettingsFile(path.replace(/^(skills\/.*\/)mcp\.json$/, "$1"));

/** Takes a package out of a folder, a repository or a toolkit project. */
export async function convertCowork(
  bench: Workbench,
  { root, files, manifestFiles }: FoundPlugin,
  answers: Answers,
  tools: FixTools,
): Promise<void> {
  const within = (path: string): string => pathWithin(path, root);
  const taken = files.filter(
    (path) => path === manifestFiles[0] || (within(path) !== manifestPath && !isLeftBehind(within(path))),
  );
  bench.take(taken.map((source) => ({ source, output: source === manifestFiles[0] ? manifestPath : within(source) })));
  bench.project = await withParsedTexts(bench.project);
  // What the manifest refers to is known only once it can be read.
  bench.adopt(
    await fixAll(bench.project, tools, ({ code, fixes }) => (code === "manifest-syntax" ? fixes[0] : undefined)),
  );

  const { manifest, skills } = pluginOf(bench.project);
  if (!manifest) return;
  // Among hundreds of other files, each repair would be slow, and a stray secret would be reported for nothing.
  const linked = new Set(skills.flatMap(brokenReferences).map(({ path }) => path));
  const mayBeNeeded = (path: string): boolean => linked.has(path) || /^skills\/|\.(png|json)$/i.test(path);
  dropUnreferenced(bench, (path) => !mayBeNeeded(path));

  bench.apply(
    publisherEdits(filledPublisher(manifest), answers).filter(
      (edit) => edit.op === "set-json" && textAt(manifest, edit.path) !== edit.value,
    ),
    { why: "publisherSet" },
  );
  if (answers.appId)
    bench.apply([setManifest(["id"], answers.appId)], {
      why: "fixed.setTo",
      args: { setting: "id", value: answers.appId },
    });
  // The toolkit fills this with "dev" or "local", and with nothing for a release.
  const suffix = "${{APP_NAME_SUFFIX}}";
  for (const path of [
    ["name", "short"],
    ["name", "full"],
  ]) {
    const name = textAt(manifest, path);
    if (name?.includes(suffix))
      bench.apply([setManifest(path, name.replace(suffix, "").replace(/[\s-]+$/, ""))], { why: "suffixDropped" });
  }
}

export function dropUnreferenced(bench: Workbench, isDropped: (path: string) => boolean = () => true): void {
  const plugin = pluginOf(bench.project);
  // While an entry leads nowhere, an unlisted skill may be the one that it means.
  const isSpared = (path: string): boolean =>
    path.startsWith("skills/") && plugin.skills.some(({ content }) => !content);
  const paths = plugin.manifest ? unreferencedFiles(plugin).filter((path) => isDropped(path) && !isSpared(path)) : [];
  bench.apply(
    paths.map((file) => ({ op: "remove", file })),
    { why: "notReferenced" },
  );
}
