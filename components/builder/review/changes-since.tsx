import { ArrowUp } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { inWorker } from "@/lib/browser/worker";
import { setManifest } from "@/lib/core/edits/edit";
import type { Difference, DifferenceKind } from "@/lib/core/review/compare";
import { nextVersion } from "@/lib/core/spec/package-versions";
import type { Version } from "@/lib/workspace/storage";
import { Differences } from "../../preview/differences";
import { Button } from "../../ui/button";
import { Section } from "../../ui/layout";
import { useAsync } from "../../ui/use-async";
import { useBuilder } from "../builder-context";

/** What has changed since the last download, or since the package was opened. */
export function ChangesSince({ version }: { version: Version }): ReactNode {
  const t = useTranslations("compare");
  const format = useFormatter();
  const { plugin, readOnly, change, announce } = useBuilder();
  const { files } = plugin;
  const { value: comparison, pending } = useAsync(
    useCallback(
      () =>
        inWorker("compare", [
          { files: version.files, zipFaults: [] },
          { files, zipFaults: [] },
        ]),
      [version, files],
    ),
  );
  if (!comparison || comparison.changes.length === 0) return null;

  const has = (...kinds: DifferenceKind[]): Difference | undefined =>
    comparison.differences.find(({ kind }) => kinds.includes(kind));
  const stale = !pending && has("sameApp") && has("versionSame", "versionLower");
  const raised = stale && nextVersion(String(stale.args?.from));
  const raise = async (to: string): Promise<void> => {
    if (await change(() => [setManifest(["version"], to)])) announce(t("raised", { version: to }));
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <Section
      title={t(`sinceVersion.${version.kind}`)}
      lead={format.dateTime(version.at, { dateStyle: "medium", timeStyle: "short" })}
      actions={
        raised && (
          <Button icon={ArrowUp} disabled={readOnly} onClick={() => void raise(raised)}>
            {t("raise", { version: raised })}
          </Button>
        )
      }
    >
      <Differences comparison={comparison} />
    </Section>
  );
}
