import type { Publisher } from "../edits/new-project";

export interface ServerAnswer {
  readonly signIn?: "none" | "oauth" | "automatic" | "leaveOut";
  readonly referenceId?: string;
  /** For a server whose own address cannot be used. */
  readonly address?: string;
}

/** What cannot be known from a source. Whatever is not answered stays blank, or is left out: it is never invented. */
export interface Answers {
  /** Replaces what the source says. */
  readonly publisher?: Partial<Publisher>;
  /** Fills what the source does not say. */
  readonly fallbackPublisher?: Partial<Publisher>;
  readonly appId?: string;
  /** By the server's name. */
  readonly servers?: ReadonlyMap<string, ServerAnswer>;
  /** Microsoft's name for the sign-in of every server without an answer of its own. */
  readonly defaultAuthType?: "None" | "OAuthPluginVault" | "ApiKeyPluginVault";
  /** The files of the skills to keep. Without it all are, in as many packages as that takes. */
  readonly skills?: ReadonlySet<string>;
}
