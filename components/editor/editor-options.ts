import { extensionOf } from "@/lib/core/files/paths";
import type { monaco } from "./monaco";

const languages = new Map(
  Object.entries({
    markdown: "md",
    json: "json",
    yaml: "yml yaml",
    python: "py",
    shell: "sh bash",
    javascript: "js mjs cjs ts mts",
  }).flatMap(([language, types]) => types.split(" ").map((type) => [type, language] as const)),
);

export function languageOf(fileName: string): string {
  return languages.get(extensionOf(fileName)) ?? "plaintext";
}

type Options = monaco.editor.IStandaloneEditorConstructionOptions;

export const calmOptions: Options = {
  automaticLayout: true,
  // Tab moves on to the next control, as it does everywhere else on the page.
  tabFocusMode: true,
  wordWrap: "on",
  fontSize: 13,
  padding: { top: 12, bottom: 12 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, useShadows: false },
  scrollBeyondLastLine: false,
  renderFinalNewline: "on",
  fixedOverflowWidgets: true,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlight: "none",
  occurrencesHighlight: "off",
  selectionHighlight: false,
  wordBasedSuggestions: "off",
  quickSuggestions: false,
  colorDecorators: false,
  // A package's links must not be one click from opening.
  links: false,
  contextmenu: false,
  dropIntoEditor: { enabled: false },
  unusualLineTerminators: "off",
  unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false, invisibleCharacters: true },
  bracketPairColorization: { enabled: false },
};

export const proseOptions: Options = {
  lineNumbers: "off",
  folding: false,
  lineDecorationsWidth: 22,
  fontSize: 14,
  lineHeight: 22,
  guides: { indentation: false },
  matchBrackets: "never",
  autoClosingBrackets: "never",
  autoClosingQuotes: "never",
  autoSurround: "never",
  renderWhitespace: "none",
};
