import type { KeyPath } from "../syntax/json";
import type { Span } from "../syntax/positions";
import type { Fix } from "./fix";

export const severities = ["error", "warning", "advice"] as const;
export type Severity = (typeof severities)[number];

export type Args = Readonly<Record<string, string | number | undefined>>;

export interface Place {
  readonly file?: string;
  /** Keys into a JSON file, or into a SKILL.md's frontmatter. */
  readonly path?: KeyPath;
  readonly span?: Span;
  /** The index of a connector, for what concerns its server and is in no file. */
  readonly connector?: number;
  /** Known beforehand for a text that is not held. */
  readonly line?: number;
}

/** What a rule saw. It holds no sentences: the wording comes later, in the user's language. */
export interface Observation {
  readonly at: Place;
  /** Which of the rule's messages applies. */
  readonly variant?: string;
  readonly args?: Args;
  /** Where it differs from the rule's own. */
  readonly severity?: Severity;
  /** Something not filled in yet, as opposed to something wrong. */
  readonly blank?: boolean;
  /** It accounts for whatever the schema says below its path too. */
  readonly coversChildren?: boolean;
  /** The best first. */
  readonly fixes?: readonly Fix[];
}

export interface Finding<Code extends string = string> extends Observation {
  readonly code: Code;
  readonly severity: Severity;
  readonly platformCode?: string;
  readonly fixes: readonly Fix[];
}

/** The same for the same fault, while the text around it changes. */
export function findingKey({ code, variant, at, args }: Finding): string {
  return JSON.stringify([code, variant, at.file ?? at.connector, at.path, args?.name, args?.hint, args?.icon]);
}

export function isCoaching(code: string): boolean {
  return code.startsWith("advice-");
}
