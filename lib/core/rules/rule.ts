import type { Connector } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import type { Skill } from "../plugin/skill";
import { manifestPath } from "../spec/manifest-versions";
import type { JsonObject, KeyPath } from "../syntax/json";
import type { Args, Observation, Place, Severity } from "./finding";

/** How we know that a rule holds. */
export type Basis = "doc" | "schema" | "toolkit" | "field" | "teams" | "spec" | "ours";

interface RuleFacts<Code extends string> {
  readonly code: Code;
  readonly severity: Severity;
  readonly basis: readonly Basis[];
  /** Microsoft's own code for it. */
  readonly platformCode?: string;
  /** Words by which Microsoft's tools have been seen to report it. */
  readonly reportedAs?: readonly string[];
}

export interface Rule<Code extends string = string> extends RuleFacts<Code> {
  /** It cannot run, and so has not passed, while the manifest cannot be read. */
  readonly needsManifest: boolean;
  readonly check: (plugin: Plugin) => Observation[];
}

/** Falsy stands for "nothing seen", so that a rule can read as `condition && observation`. */
type Seen = Observation | readonly Seen[] | false | undefined;

type Definition<Code extends string, Subject> = RuleFacts<Code> & {
  readonly check: (subject: Subject, plugin: Plugin) => Seen;
};

function observations(seen: Seen): Observation[] {
  if (Array.isArray(seen)) return (seen as Seen[]).flatMap(observations);
  return seen ? [seen as Observation] : [];
}

/** A kind of rule: one that is run on each of a plugin's subjects, whose names its messages may use. */
export function ruleFor<Subject>(
  subjectsOf: (plugin: Plugin) => readonly Subject[],
  { needsManifest = false, argsOf }: { needsManifest?: boolean; argsOf?: (subject: Subject) => Args } = {},
): <const Code extends string>(definition: Definition<Code, Subject>) => Rule<Code> {
  return ({ check, ...facts }) => ({
    ...facts,
    needsManifest,
    check: (plugin) =>
      subjectsOf(plugin).flatMap((subject) =>
        observations(check(subject, plugin)).map((seen) => ({ ...seen, args: { ...argsOf?.(subject), ...seen.args } })),
      ),
  });
}

export const packageRule = ruleFor<Plugin>((plugin) => [plugin]);

export const manifestRule = ruleFor<JsonObject>(({ manifest }) => (manifest ? [manifest] : []), {
  needsManifest: true,
});

export const skillRule = ruleFor<Skill>(({ skills }) => skills, { argsOf: ({ title }) => ({ skill: title }) });

export const connectorRule = ruleFor<Connector>(({ connectors }) => connectors, {
  needsManifest: true,
  argsOf: ({ title }) => ({ connector: title }),
});

export function inManifest(...path: KeyPath): Place {
  return { file: manifestPath, path };
}

/** A file that the zip lists but that could not be read is one fault, not also a missing file. */
export function isUnreadable({ project }: Plugin, path: string): boolean {
  return project.zipFaults.some((fault) => fault.kind === "unreadable" && fault.name === path);
}
