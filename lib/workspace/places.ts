import { isInside } from "../core/files/paths";
import type { Plugin } from "../core/plugin/plugin";
import type { RuleFinding } from "../core/rules/catalogue";
import { isCoaching } from "../core/rules/finding";
import { manifestPath } from "../core/spec/manifest-versions";
import type { KeyPath } from "../core/syntax/json";

export const steps = ["details", "skills", "connectors", "icons", "review"] as const;
export type Step = (typeof steps)[number];

export const skillTabs = ["guided", "editor", "files", "try", "source"] as const;
export type SkillTab = (typeof skillTabs)[number];

/** Somewhere in the builder. */
export interface BuilderPlace {
  readonly step: Step | "source";
  /** A skill's index. */
  readonly skill?: number;
  readonly tab?: SkillTab;
  /** The id of the control to focus. */
  readonly focus?: string;
}

export const fieldId = (path: KeyPath): string => `field-${path.join("-")}`;
export const fileRowId = (path: string): string => `file-${encodeURIComponent(path.toWellFormed())}`;
export const editorId = "editor";

const detailFields =
  /^((name|description)(\.(short|full))?|developer(\.(name|websiteUrl|privacyUrl|termsOfUseUrl))?|id|version|accentColor|manifestVersion)$/;
const connectorFields = /^(id|displayName|description|mcpServerUrl|referenceId)$/;

/** Where the user can put a finding right. */
export function placeOf(
  { code, variant, at: { file, path, span, connector } }: RuleFinding,
  plugin: Plugin,
): BuilderPlace {
  if (connector !== undefined) return placeInManifest(["agentConnectors", connector]);
  if (code === "package-empty") return { step: "skills" };
  if (code.startsWith("icon-")) return { step: "icons" };
  const listsTools =
    code.startsWith("tool") && file !== manifestPath && plugin.connectors.find(({ tools }) => tools?.path === file);
  if (listsTools) return placeInManifest(["agentConnectors", listsTools.index]);
  if (file === manifestPath)
    return path && variant !== "unknownKey" ? placeInManifest(path) : { step: "source", focus: editorId };

  const skill = plugin.skills.find(({ folder }) => file === folder || isInside(file ?? "", folder));
  if (!skill || file === undefined) return { step: "review" };
  const inSkill = { step: "skills", skill: skill.index } as const;
  if (file !== skill.file) return { ...inSkill, tab: "files", focus: fileRowId(file) };
  if (path?.[0] === "description") return { ...inSkill, focus: fieldId(path) };
  if (isCoaching(code) && !span) return { ...inSkill, tab: "guided" };
  return { ...inSkill, tab: path || !skill.document?.frontmatter ? "source" : "editor", focus: editorId };
}

function placeInManifest(path: KeyPath): BuilderPlace {
  if (detailFields.test(path.join("."))) return { step: "details", focus: fieldId(path) };
  if (path[0] === "agentSkills") return { step: "skills" };
  if (path[0] !== "agentConnectors") return { step: "source", focus: editorId };
  return { step: "connectors", focus: fieldId(connectorFields.test(String(path.at(-1))) ? path : path.slice(0, 2)) };
}

export function placeFromQuery(query: URLSearchParams): BuilderPlace {
  const step = [...steps, "source" as const].find((name) => name === query.get("step")) ?? "details";
  const skill =
    step === "skills" && /^\d+$/.test(query.get("skill") ?? "") ? Number(query.get("skill")) - 1 : undefined;
  return { step, skill, tab: skillTabs.find((name) => name === query.get("tab")) };
}

export function queryFor(project: string, { step, skill, tab }: BuilderPlace): string {
  const query = new URLSearchParams({ project, step });
  if (skill !== undefined) query.set("skill", String(skill + 1));
  if (tab) query.set("tab", tab);
  return `?${query}`;
}

/** The pages that Back and Next pass through: each step, and each skill after the list of skills. */
export function neighboursOf(place: BuilderPlace, { skills }: Plugin): { back?: BuilderPlace; next?: BuilderPlace } {
  const pages = steps.flatMap((step): BuilderPlace[] => [
    { step },
    ...(step === "skills" ? skills.map(({ index }) => ({ step, skill: index })) : []),
  ]);
  const index = pages.findIndex(({ step, skill }) => step === place.step && skill === place.skill);
  return index < 0 ? {} : { back: pages[index - 1], next: pages[index + 1] };
}

export type Standing = "done" | "to-do" | "warning" | "error";

/** How a step or a skill stands. Something merely not filled in yet is a to-do, not an error. */
export function standingOf(findings: readonly RuleFinding[]): Standing {
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return errors.every(({ blank }) => blank) ? "to-do" : "error";
  return findings.some(({ severity }) => severity === "warning") ? "warning" : "done";
}
