import { type ReactNode, useMemo } from "react";
import { spanOf } from "@/lib/core/rules/locate";
import { fencesOf } from "@/lib/core/syntax/frontmatter";
import type { Span } from "@/lib/core/syntax/positions";
import { editorId } from "@/lib/workspace/places";
import { CodeEditor } from "../editor/code-editor";
import type { EditorProps, Marker } from "../editor/editor-props";
import { useWording } from "../workspace/use-wording";
import { useBuilder } from "./builder-context";

interface SourceEditorProps extends Omit<EditorProps, "value" | "markers" | "reveal"> {
  readonly file: string;
  /** Shows the file from this offset on. */
  readonly from?: number;
  readonly className: string;
}

const shifted = ({ start, end }: Span, by: number): Span => ({
  start: Math.max(0, start - by),
  end: Math.max(0, end - by),
});

/** Monaco on one of the project's files, with its findings marked and their fixes as quick fixes. */
export function SourceEditor({ file, from = 0, onChange, ...editor }: SourceEditorProps): ReactNode {
  const wording = useWording();
  const { plugin, report, place, readOnly, startFix, session } = useBuilder();

  const markers = report.findings
    .filter(({ at }) => at.file === file)
    .slice(0, 200)
    .flatMap((finding): Marker[] => {
      const span = spanOf(plugin.files, finding.at);
      if (!span || span.start < from) return [];
      const { title, detail } = wording.finding(finding, plugin);
      const fixes = finding.fixes.map((fix) => ({ title: wording.fix(fix), run: () => startFix(finding, fix) }));
      return [
        {
          span: shifted(span, from),
          severity: finding.severity,
          message: `${title} ${detail}`,
          code: finding.platformCode ?? finding.code,
          fixes,
        },
      ];
    });

  // Once for each visit: the cursor must not jump back as the user types.
  const isWholeFile = from === 0;
  const reveal = useMemo(() => {
    if (place.focus !== editorId) return undefined;
    const { files } = session.state.project;
    const span = (place.finding && spanOf(files, place.finding.at)) ?? { start: 0, end: 0 };
    return {
      span: shifted(span, isWholeFile ? 0 : (fencesOf(files.get(file)?.text ?? "")?.bodyStart ?? 0)),
      focus: true,
    };
  }, [place, session, file, isWholeFile]);

  return (
    <CodeEditor
      {...editor}
      value={plugin.files.get(file)?.text?.slice(from) ?? ""}
      markers={markers}
      reveal={reveal}
      onChange={readOnly ? undefined : onChange}
    />
  );
}
