import type { Content, FileTree } from "../files/content";
import { memoize } from "../files/memoize";
import { normalPath } from "../files/paths";
import type { Project } from "../files/project";
import type { IconKind } from "../spec/limits";
import { manifestPath } from "../spec/manifest-versions";
import { isObject, type JsonObject, listAt, textAt } from "../syntax/json";
import { type Connector, readConnector } from "./connector";
import { type JsonFile, jsonFile } from "./parsed-file";
import { listedFolder, readSkills, type Skill, skillFoldersIn } from "./skill";

export interface Icon {
  /** Undefined when the manifest names none. */
  readonly path?: string;
  readonly content?: Content;
}

/** A tolerant view of a project: whatever can be read, is. */
export interface Plugin {
  readonly project: Project;
  readonly files: FileTree;
  readonly manifestFile: JsonFile;
  /** Undefined while the manifest is missing or broken. */
  readonly manifest?: JsonObject;
  readonly name: string;
  readonly skills: readonly Skill[];
  readonly connectors: readonly Connector[];
  readonly icons: Readonly<Record<IconKind, Icon>>;
}

export const pluginOf = memoize((project: Project): Plugin => {
  const { files } = project;
  const manifestFile = jsonFile(files, manifestPath);
  const manifest = isObject(manifestFile.value) ? manifestFile.value : undefined;
  // A broken manifest must not hide the skills, so they are then found by looking.
  const folders = manifest ? listAt(manifest, ["agentSkills"]).map(listedFolder) : skillFoldersIn(files);
  const icon = (kind: IconKind): Icon => {
    const named = textAt(manifest, ["icons", kind]);
    return named === undefined ? {} : { path: normalPath(named), content: files.get(normalPath(named)) };
  };
  return {
    project,
    files,
    manifestFile,
    manifest,
    name: textAt(manifest, ["name", "short"])?.trim() ?? "",
    skills: readSkills(files, folders),
    connectors: listAt(manifest, ["agentConnectors"]).map((entry, index) => readConnector(files, entry, index)),
    icons: { color: icon("color"), outline: icon("outline") },
  };
});

/** The files that Cowork parses: the manifest, each SKILL.md and each tools file. */
export function parsedFiles({ files, skills, connectors }: Plugin): Map<string, Content> {
  const paths = [
    manifestPath,
    ...skills.map(({ file }) => file),
    ...connectors.flatMap(({ tools }) => tools?.path ?? []),
  ];
  return new Map(
    paths.flatMap((path) => {
      const content = files.get(path);
      return content ? [[path, content]] : [];
    }),
  );
}

export function skillHolding({ skills }: Plugin, path: string): Skill | undefined {
  return skills.find(({ file, companions }) => file === path || companions.some((c) => c.path === path));
}
