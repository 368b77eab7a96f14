import { createContext, type ReactNode, use } from "react";
import type { Edit } from "@/lib/core/edits/edit";
import type { FileTree } from "@/lib/core/files/content";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import type { Report } from "@/lib/core/rules/check";
import type { Fix } from "@/lib/core/rules/fix";
import type { BuilderPlace } from "@/lib/workspace/places";
import type { Session } from "@/lib/workspace/session";

/** A place, and the finding that led the user there, if one did. */
export type Visit = BuilderPlace & { readonly finding?: RuleFinding };

export interface Builder {
  readonly session: Session;
  readonly report: Report;
  readonly plugin: Plugin;
  readonly readOnly: boolean;
  readonly place: Visit;
  /** Whether fields that are still blank show as errors, which they do once the user has asked what is missing. */
  readonly showsBlanks: boolean;
  readonly go: (place: Visit) => void;
  readonly goTo: (finding: RuleFinding) => void;
  /** One undo step, planned on the plugin as it is then. A refusal is shown to the user, and resolves to false. */
  readonly change: (
    plan: (plugin: Plugin) => readonly Edit[] | Promise<readonly Edit[]>,
    typingIn?: string,
  ) => Promise<boolean>;
  /** Says what was done, with a button that undoes it. */
  readonly announce: (text: string) => void;
  readonly startFix: (finding: RuleFinding, fix: Fix) => void;
  readonly download: () => void;
  /** Builds a zip behind the progress bar, and hands it to the browser. */
  readonly saveZip: (files: FileTree, name: string, onSaved?: () => void) => Promise<void>;
}

export const BuilderContext = createContext<Builder | undefined>(undefined);

export function useBuilder(): Builder {
  const builder = use(BuilderContext);
  if (!builder) throw new Error("useBuilder is for components inside the builder");
  return builder;
}

/** Switches its controls off while another tab has the project. */
export function Editable({ children }: { children: ReactNode }): ReactNode {
  return (
    <fieldset role="presentation" disabled={useBuilder().readOnly} className="min-w-0 space-y-5">
      {children}
    </fieldset>
  );
}
