import { type ReactNode, useEffect, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { differenceOf, withLineEnds } from "@/lib/core/syntax/positions";
import { calmOptions, languageOf, proseOptions } from "./editor-options";
import type { EditorProps } from "./editor-props";
import { propsOfModel, rangesIn, showMarkers } from "./editor-providers";
import { monaco } from "./monaco";

type Editor = monaco.editor.IStandaloneCodeEditor;

/** Replaces only what differs, so that the cursor and the scroll position stay. */
function setText(model: monaco.editor.ITextModel, text: string): monaco.Position | undefined {
  const current = model.getValue();
  if (current === text) return undefined;
  const { start, end, text: inserted } = differenceOf(current, text);
  model.applyEdits([
    { range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)), text: inserted },
  ]);
  return model.getPositionAt(start + inserted.length);
}

export default function MonacoEditor(props: EditorProps): ReactNode {
  const { value, label, fileName, prose, placeholder, markers, reveal, handle } = props;
  const readOnly = !props.onChange;
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  // Opening a file must not write it, and neither must a change that came from outside.
  const isFollowing = useRef(false);

  useLayoutEffect(() => {
    if (!container.current) return;
    const model = monaco.editor.createModel("", languageOf(fileName));
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const created = monaco.editor.create(container.current, { model, ...calmOptions, ...(prose && proseOptions) });
    created.onDidChangeModelContent(() => isFollowing.current || propsOfModel.get(model)?.onChange?.(model.getValue()));
    created.onDidBlurEditorWidget(() => propsOfModel.get(model)?.onBlur?.());
    editor.current = created;
    return () => {
      propsOfModel.delete(model);
      created.dispose();
      model.dispose();
    };
  }, [fileName, prose]);

  useLayoutEffect(() => {
    const model = editor.current?.getModel();
    if (!model) return;
    propsOfModel.set(model, props);
    isFollowing.current = true;
    const changedAt = setText(model, withLineEnds(value, "\n"));
    isFollowing.current = false;
    if (!changedAt) return;
    // After an undo the cursor belongs at the change.
    if (editor.current?.hasTextFocus()) {
      editor.current.setPosition(changedAt);
      editor.current.revealPosition(changedAt);
    } else editor.current?.setPosition({ lineNumber: 1, column: 1 });
  });

  useEffect(
    () => editor.current?.updateOptions({ readOnly, ariaLabel: label, placeholder }),
    [readOnly, label, placeholder, fileName, prose],
  );

  useEffect(() => {
    const model = editor.current?.getModel();
    if (model) showMarkers(model, { value, markers });
  }, [value, markers]);

  useEffect(() => {
    const model = editor.current?.getModel();
    if (!reveal || !model) return;
    const { span, line = 1 } = reveal;
    const range = span
      ? rangesIn(propsOfModel.get(model)?.value ?? "")(span)
      : model.validateRange(new monaco.Range(line, 1, line, Infinity));
    // With the focus, a selection would be one key away from being typed over.
    editor.current?.setSelection(reveal.focus ? range.collapseToStart() : range);
    editor.current?.revealRangeInCenter(range);
    if (reveal.focus) editor.current?.focus();
  }, [reveal]);

  useImperativeHandle(handle, () => ({
    rewrite: (change) => {
      const [model, range] = [editor.current?.getModel(), editor.current?.getSelection()];
      if (!model || !range) return;
      const before = {
        start: model.getOffsetAt(range.getStartPosition()),
        end: model.getOffsetAt(range.getEndPosition()),
      };
      const { text, selection } = change(model.getValue(), before);
      setText(model, text);
      editor.current?.setSelection(rangesIn(text)(selection));
      editor.current?.focus();
    },
  }));

  return <div ref={container} className="absolute inset-0" />;
}
