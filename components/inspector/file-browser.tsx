import { Download } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useTranslations } from "use-intl";
import { saveFile } from "@/lib/browser/save-file";
import { inWorker } from "@/lib/browser/worker";
import { blobOf, type FileTree } from "@/lib/core/files/content";
import { baseName, clashKey } from "@/lib/core/files/paths";
import { mostHits, type SearchHit } from "@/lib/core/review/search-files";
import type { Place } from "@/lib/core/rules/finding";
import { spanOf } from "@/lib/core/rules/locate";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { visible } from "@/lib/i18n/message-values";
import { usePlaceText } from "../findings/use-place-text";
import { FileView } from "../preview/file-view";
import { Button } from "../ui/button";
import { LongList } from "../ui/long-list";
import { useAsync } from "../ui/use-async";
import { useFileSize } from "../workspace/use-file-size";
import { FolderTree } from "./file-tree";

interface FileBrowserProps {
  readonly files: FileTree;
  readonly shown: Place | undefined;
  readonly onShow: (place: Place) => void;
}

export function FileBrowser({ files, shown, onShow }: FileBrowserProps): ReactNode {
  const t = useTranslations();
  const size = useFileSize();
  const [query, setQuery] = useState("");
  const paths = useMemo(() => [...files.keys()], [files]);
  const path = shown?.file ?? (files.has(manifestPath) ? manifestPath : (paths[0] ?? ""));
  const content = files.get(path);
  const reveal = useMemo(() => {
    const span = shown && spanOf(files, shown);
    return (span ?? shown?.line) ? { span, line: shown?.line } : undefined;
  }, [files, shown]);

  return (
    <div className="grid items-start gap-4 md:grid-cols-[18rem_1fr]">
      <div className="card min-w-0 space-y-2 p-3">
        <input
          type="search"
          aria-label={t("inspect.search")}
          placeholder={t("inspect.search")}
          className="control"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <nav aria-label={t("inspect.tabs.files")} className="max-h-[60dvh] overflow-y-auto p-0.5">
          {query.trim() ? (
            <SearchResults files={files} query={query.trim()} onShow={onShow} />
          ) : (
            <FolderTree folder="" paths={paths} current={path} onChoose={(file) => onShow({ file })} />
          )}
        </nav>
      </div>
      {content && (
        <div className="card min-w-0 space-y-3 p-4">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h2 className="min-w-0 font-semibold">{visible(path)}</h2>
            <span className="me-auto text-sm text-muted">{size(content.size)}</span>
            <Button small icon={Download} onClick={() => saveFile(blobOf(content), baseName(path))}>
              {t("files.download")}
            </Button>
          </div>
          <FileView key={path} path={path} content={content} reveal={reveal} />
        </div>
      )}
    </div>
  );
}

function SearchResults({ files, query, onShow }: { query: string } & Omit<FileBrowserProps, "shown">): ReactNode {
  const t = useTranslations("inspect");
  const placeText = usePlaceText(files);
  const { value: hits = [], pending } = useAsync(useCallback(() => inWorker("search", [files, query]), [files, query]));
  const named = [...files.keys()].filter((path) => clashKey(path).includes(clashKey(query))).slice(0, 20);
  const results: (Place & Partial<SearchHit>)[] = [...named.map((file) => ({ file })), ...hits];
  return (
    <>
      <p role="status" className="px-1 pb-1 text-sm text-muted">
        {pending ? t("searching") : t(hits.length >= mostHits ? "manyHits" : "hits", { count: results.length })}
      </p>
      <LongList items={results} className="text-sm">
        {(hit, index) => (
          <li key={index}>
            <button
              type="button"
              className="w-full rounded px-1 py-1.5 text-start -outline-offset-2 hover:bg-raised"
              onClick={() => onShow(hit)}
            >
              <span className="block font-medium">{placeText(hit)}</span>
              {hit.excerpt && (
                <span className="line-clamp-2 text-muted">
                  {visible(hit.excerpt[0])}
                  <mark className="rounded-sm bg-warn-soft font-semibold text-ink">{visible(hit.excerpt[1])}</mark>
                  {visible(hit.excerpt[2])}
                </span>
              )}
            </button>
          </li>
        )}
      </LongList>
    </>
  );
}
