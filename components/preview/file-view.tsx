import { type ReactNode, useCallback, useState } from "react";
import { useTranslations } from "use-intl";
import { inWorker } from "@/lib/browser/worker";
import { type Content, isText, pictureBlobOf } from "@/lib/core/files/content";
import { extensionOf } from "@/lib/core/files/paths";
import { readText } from "@/lib/core/files/read-content";
import { capacity } from "@/lib/core/spec/limits";
import { fencesOf } from "@/lib/core/syntax/frontmatter";
import { CodeEditor } from "../editor/code-editor";
import type { EditorProps } from "../editor/editor-props";
import { BlobImage } from "../ui/blob-image";
import { Tabs } from "../ui/tabs";
import { useAsync } from "../ui/use-async";
import { RenderedText } from "./rendered-text";

interface FileViewProps extends Pick<EditorProps, "reveal"> {
  readonly onChange?: (text: string, before: string) => void;
  readonly path: string;
  readonly content: Content;
}

const frame = "h-[55dvh] min-h-64 rounded-lg border";

/** Shows any file of a package without running or loading anything that it holds. Give it a `key` for each file. */
export function FileView(props: FileViewProps): ReactNode {
  const { path, content } = props;
  const picture = pictureBlobOf(content);
  if (picture) {
    return (
      <div className={`${frame} grid place-items-center bg-edge/40 p-4`}>
        <BlobImage blob={picture} alt={path} className="max-h-[48dvh] max-w-full" />
      </div>
    );
  }
  if (isText(content) && content.size <= capacity.parsedFileBytes) return <TextFile {...props} />;
  return /\.(docx|pdf)$/i.test(path) ? <DocumentFile {...props} /> : <NoPreview />;
}

function NoPreview(): ReactNode {
  const t = useTranslations("preview");
  return <p className="rounded-lg border px-4 py-10 text-center text-muted">{t("noPreview")}</p>;
}

function DocumentFile({ path, content }: FileViewProps): ReactNode {
  const t = useTranslations("preview");
  const { value, error } = useAsync(
    useCallback((signal: AbortSignal) => inWorker("documentText", [path, content], signal), [path, content]),
  );
  if (error !== undefined) return <NoPreview />;
  return (
    <div tabIndex={0} role="document" aria-label={path} className={`${frame} space-y-3 overflow-auto p-4`}>
      <p className="text-sm text-muted">{t(value === undefined ? "readingDocument" : "textOnly")}</p>
      <RenderedText text={value ?? ""} />
    </div>
  );
}

function TextFile({ path, content, onChange, reveal }: FileViewProps): ReactNode {
  const t = useTranslations("preview");
  const loaded = useAsync(useCallback(() => readText(content), [content]));
  // A new place to show is in the source, whichever view was chosen before.
  const [choice, setChoice] = useState<{ view: "rendered" | "source"; reveal?: unknown }>({
    view: onChange ? "source" : "rendered",
  });
  const view = reveal && choice.reveal !== reveal ? "source" : choice.view;
  const text = content.text ?? loaded.value;
  if (text === undefined) return <div className={frame} />;
  const source = (
    <CodeEditor
      className={`${frame} overflow-hidden`}
      value={text}
      label={path}
      fileName={path}
      onChange={onChange && ((typed) => onChange(typed, text))}
      reveal={reveal}
    />
  );
  if (extensionOf(path) !== "md") return source;
  const tabs = (["rendered", "source"] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Tabs label={t("view")} value={view} tabs={tabs} onChange={(next) => setChoice({ view: next, reveal })}>
      {view === "source" ? (
        source
      ) : (
        <div tabIndex={0} role="document" aria-label={path} className={`${frame} overflow-auto p-4`}>
          <RenderedText text={text.slice(fencesOf(text)?.bodyStart)} />
        </div>
      )}
    </Tabs>
  );
}
