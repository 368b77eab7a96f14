import { applyEdits, setManifest, writeText } from "../core/edits/edit";
import { newProject, type Publisher } from "../core/edits/new-project";
import { newSkillHeader } from "../core/edits/skill-edits";
import { joinPath } from "../core/files/paths";
import type { Project } from "../core/files/project";
import { splitDescription, withPhrases } from "../core/guide/phrases";
import { nameFromTitle, skillFileName, skillsFolder } from "../core/spec/skill-names";
import { skillWords } from "../core/spec/skill-words";

export interface Template {
  /** Of the plugin and of its one skill. */
  readonly title: string;
  readonly summary: string;
  readonly what: string;
  readonly phrases: readonly string[];
  readonly instructions: string;
  /** By their paths in the skill. */
  readonly files?: Readonly<Record<string, string>>;
}

/** A whole plugin, which lacks only what `publisher` leaves blank. */
export function projectFromTemplate(template: Template, id: string, publisher: Publisher): Project {
  const { title, summary, what, phrases, instructions, files = {} } = template;
  const name = nameFromTitle(title);
  const folder = joinPath(skillsFolder, name);
  const description = withPhrases(splitDescription(what), phrases, skillWords.en);
  const header = newSkillHeader({ title, name }, description);
  return applyEdits(newProject(id, publisher), [
    setManifest(["name", "short"], title),
    setManifest(["description"], { short: summary, full: what }),
    setManifest(["agentSkills"], [{ folder: `./${folder}` }]),
    writeText(joinPath(folder, skillFileName), header + instructions),
    ...Object.entries(files).map(([path, text]) => writeText(joinPath(folder, path), text)),
  ]);
}
