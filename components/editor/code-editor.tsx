import clsx from "clsx";
import { lazy, type ReactNode, Suspense } from "react";
import { useTranslations } from "use-intl";
import type { EditorProps } from "./editor-props";

const load = (): Promise<typeof import("./monaco-editor")> => import("./monaco-editor");
const MonacoEditor = lazy(load);

/** Monaco is large, so it is fetched while the user is busy with something else. */
export function preloadEditor(): void {
  load().catch(() => undefined);
}

export function CodeEditor({ className, ...props }: EditorProps & { className: string }): ReactNode {
  const t = useTranslations("common");
  return (
    <div className={clsx("relative bg-surface wrap-normal", className)}>
      <Suspense fallback={<p className="p-4 text-muted">{t("loadingEditor")}</p>}>
        <MonacoEditor {...props} />
      </Suspense>
    </div>
  );
}
