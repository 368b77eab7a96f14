import type { JsonObject } from "../syntax/json";

export type SourceFormat = "cowork" | "claude" | "cursor" | "openPlugin" | "agentPlugins" | "skills" | "documents";

export interface FoundSkill {
  /** Its SKILL.md, or the one file that it is. */
  readonly file: string;
  readonly kind: "folder" | "command" | "file";
}

export type ServerProblem = "local" | "sse" | "blank" | "variable" | "notSecure" | "secret";

export interface FoundServer {
  readonly name: string;
  /** Absent when it cannot be used as it stands. */
  readonly address?: string;
  readonly description?: string;
  readonly problem?: ServerProblem;
  /** The source gives it headers or OAuth settings, which are never copied. */
  readonly hasOwnSignIn: boolean;
}

/** One plugin that a drop holds, before anything is converted. Plain data, with paths into the drop. */
export interface FoundPlugin {
  readonly format: SourceFormat;
  readonly root: string;
  /** As the source spells it. The app id comes from this. */
  readonly name: string;
  /** Every manifest and MCP file that was read, the main manifest first. */
  readonly manifestFiles: readonly string[];
  readonly serverFiles: readonly string[];
  /** What its plugin.json and its marketplace entry say. */
  readonly listing: JsonObject;
  readonly skills: readonly FoundSkill[];
  readonly agents: readonly string[];
  readonly servers: readonly FoundServer[];
  /** The files that are this plugin's to account for. */
  readonly files: readonly string[];
}
