import type { Ref } from "react";
import type { Severity } from "@/lib/core/rules/finding";
import type { Span } from "@/lib/core/syntax/positions";

export interface Marker {
  readonly span: Span;
  readonly severity: Severity;
  readonly message: string;
  readonly code: string;
  readonly fixes: readonly { readonly title: string; readonly run: () => void }[];
}

export interface Completion {
  readonly text: string;
  readonly detail: string;
}

export interface EditorHandle {
  /** Changes the text around the selection, and selects what the change says. */
  readonly rewrite: (change: (text: string, selection: Span) => { text: string; selection: Span }) => void;
}

export interface EditorProps {
  readonly value: string;
  readonly label: string;
  /** Decides the language. */
  readonly fileName: string;
  /** Without it the editor is read-only. The text comes with line feeds, whatever `value` has. */
  readonly onChange?: (text: string) => void;
  readonly onBlur?: () => void;
  /** For writing prose: no line numbers, no folding, the page's own font. */
  readonly prose?: boolean;
  readonly placeholder?: string;
  readonly markers?: readonly Marker[];
  readonly completions?: readonly Completion[];
  /** Selected and scrolled to whenever it changes. */
  readonly reveal?: { readonly span?: Span; readonly line?: number; readonly focus?: boolean };
  readonly handle?: Ref<EditorHandle>;
}
