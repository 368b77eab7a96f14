import { encodeLink } from "@/lib/core/syntax/mentions";
import { positionsIn, type Span } from "@/lib/core/syntax/positions";
import type { EditorProps } from "./editor-props";
import { monaco } from "./monaco";

type Model = monaco.editor.ITextModel;

/** The current props of each editor, for the providers, which Monaco registers once for all of them. */
export const propsOfModel = new WeakMap<Model, EditorProps>();

/** By line and column, since offsets count the file's own line ends and Monaco's text has only line feeds. */
export function rangesIn(text: string): (span: Span) => monaco.Range {
  const positionOf = positionsIn(text);
  return (span) => {
    const [start, end] = [positionOf(span.start), positionOf(span.end)];
    return new monaco.Range(start.line, start.column, end.line, end.column);
  };
}

const severities = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  advice: monaco.MarkerSeverity.Info,
};

export function showMarkers(model: Model, { value, markers = [] }: Pick<EditorProps, "value" | "markers">): void {
  const rangeOf = rangesIn(markers.length > 0 ? value : "");
  const shown = markers.map(({ span, severity, message, code }) => ({
    ...rangeOf(span).toJSON(),
    severity: severities[severity],
    message,
    code,
  }));
  monaco.editor.setModelMarkers(model, "studio", shown);
}

const runFix = "studio.runFix";
monaco.editor.registerCommand(runFix, (_accessor, run: () => void) => run());

monaco.languages.registerCodeActionProvider("*", {
  provideCodeActions: (model, { startLineNumber, endLineNumber }) => {
    const { value = "", markers = [] } = propsOfModel.get(model) ?? {};
    const rangeOf = rangesIn(markers.length > 0 ? value : "");
    const actions = markers
      .filter(
        ({ span }) => rangeOf(span).startLineNumber <= endLineNumber && rangeOf(span).endLineNumber >= startLineNumber,
      )
      .flatMap(({ fixes }) =>
        fixes.map(({ title, run }) => ({ title, kind: "quickfix", command: { id: runFix, title, arguments: [run] } })),
      );
    return { actions, dispose: () => {} };
  },
});

monaco.languages.registerCompletionItemProvider("markdown", {
  triggerCharacters: ["`", "/", "("],
  provideCompletionItems: (model, { lineNumber, column }, { triggerCharacter }) => {
    const line = model.getLineContent(lineNumber);
    const [, opener = "", typed = ""] =
      /(`|]\()?([\w./-]*)$/.exec(line.slice(Math.max(0, column - 200), column - 1)) ?? [];
    // A closing backtick, or a bracket in a sentence, starts no name.
    const isClosing = opener === "`" && line.slice(0, column - 1).split("`").length % 2 === 1;
    if (isClosing || (triggerCharacter === "(" && !opener)) return { suggestions: [] };
    const range = new monaco.Range(lineNumber, column - typed.length, lineNumber, column);
    const closer = opener === "`" ? "`" : ")";
    const suggestions = (propsOfModel.get(model)?.completions ?? []).map(({ text, detail }) => ({
      label: { label: text, description: detail },
      kind: monaco.languages.CompletionItemKind.File,
      insertText: !opener
        ? `\`${text}\``
        : (opener === "`" ? text : encodeLink(text)) + (line[column - 1] === closer ? "" : closer),
      range,
    }));
    return { suggestions };
  },
});
