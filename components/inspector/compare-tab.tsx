import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { dropNameOf, type DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import type { Project } from "@/lib/core/files/project";
import type { Comparison } from "@/lib/core/review/compare";
import { quoted } from "@/lib/i18n/wording";
import { Differences } from "../preview/differences";
import { DropZone } from "../ui/drop-zone";
import { Section } from "../ui/layout";
import { Progress } from "../ui/progress";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { useFailureText } from "../workspace/use-failure";

export interface Compared {
  readonly name: string;
  readonly comparison: Comparison;
}

interface CompareProps {
  readonly project: Project;
  readonly compared: Compared | undefined;
  readonly onCompared: (compared: Compared) => void;
}

export function CompareTab({ project, compared, onCompared }: CompareProps): ReactNode {
  const t = useTranslations("compare");
  const failureText = useFailureText();
  const { run, progress, cancel, error } = useJob();
  const take = (dropped: DroppedFile[]): Promise<void> =>
    run(async (signal, onProgress) => {
      const earlier = await inWorker("readPackage", [dropped, onProgress], signal);
      onCompared({
        name: quoted(dropNameOf(dropped)),
        comparison: await inWorker("compare", [earlier, project], signal),
      });
    });
  return (
    <>
      {progress === undefined ? (
        <DropZone folders icon={GitCompareArrows} title={t("drop")} help={t("dropHelp")} onDrop={take} />
      ) : (
        <Progress label={t("comparing")} fraction={progress} onCancel={cancel} />
      )}
      {error !== undefined && <Notice tone="bad" role="alert" title={failureText(error)} />}
      {compared && (
        <Section title={t("since", { name: compared.name })}>
          <Differences comparison={compared.comparison} />
        </Section>
      )}
    </>
  );
}
