import type { Content } from "../files/content";
import { memoize } from "../files/memoize";
import { folderOf, isInside, joinPath, normalPath } from "../files/paths";
import type { SkillDocument } from "../syntax/frontmatter";
import { textsIn } from "../syntax/json";
import { type FileReference, fileReferences } from "../syntax/markdown";
import { scanText, type TextScan } from "../syntax/text-scan";
import { jsonFile } from "./parsed-file";
import type { Plugin } from "./plugin";
import { type Skill, skillFoldersIn } from "./skill";

export const scanOf = memoize(({ scan, text = "" }: Content): TextScan => scan ?? scanText(text));

const referencesIn = memoize(({ text, bodyStart }: SkillDocument): FileReference[] =>
  fileReferences(text.slice(bodyStart)).map((reference) => ({
    ...reference,
    span: { start: reference.span.start + bodyStart, end: reference.span.end + bodyStart },
  })),
);

export interface BrokenReference extends FileReference {
  /** Where it leads, from the root of the package. */
  readonly path: string;
  readonly isOutside: boolean;
}

/** The first mention of each file that the instructions point at and the skill does not hold. */
export function brokenReferences({ folder, file, document, companions }: Skill): BrokenReference[] {
  const references = document ? referencesIn(document) : [];
  if (references.length === 0) return [];
  const known = new Set([file, ...companions.map(({ path }) => path)].map((path) => path.normalize("NFC")));
  return references.flatMap((reference) => {
    const path = normalPath(joinPath(folder, reference.target));
    if (known.has(path.normalize("NFC"))) return [];
    known.add(path.normalize("NFC"));
    return [{ ...reference, path, isOutside: !isInside(path, folder) }];
  });
}

/** Folders under `skills/` that have a SKILL.md and are not in the manifest. */
export const unlistedFolders = memoize(({ files, skills }: Plugin): string[] => {
  const listed = new Set(skills.map(({ folder }) => folder));
  return skillFoldersIn(files).filter((folder) => !listed.has(folder));
});

/** The files that the manifest names, and those that they name in turn, as a declarative agent does. */
export const manifestFiles = memoize(({ files, manifestFile }: Plugin): ReadonlySet<string> => {
  const reached = new Set([manifestFile.path]);
  for (const path of reached) {
    const { value } = path.endsWith(".json") ? jsonFile(files, path) : {};
    for (const [, text] of value === undefined ? [] : textsIn(value)) {
      const named = /^\$\[file\('(.+)'\)]$/.exec(text)?.[1] ?? text;
      for (const candidate of [normalPath(named), normalPath(joinPath(folderOf(path), named))]) {
        if (files.has(candidate)) reached.add(candidate);
      }
    }
  }
  return reached;
});

/** The files that belong to no skill and that the manifest does not lead to. */
export const unreferencedFiles = memoize((plugin: Plugin): string[] => {
  const inSkills = new Set(plugin.skills.flatMap(({ file, companions }) => [file, ...companions.map((c) => c.path)]));
  const named = manifestFiles(plugin);
  return [...plugin.files.keys()].filter((path) => !inSkills.has(path) && !named.has(path));
});
