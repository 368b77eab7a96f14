import { useEffect, useState } from "react";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { fixTools } from "@/lib/browser/fix-tools";
import { inWorker, warmWorker } from "@/lib/browser/worker";
import type { Project } from "@/lib/core/files/project";
import { runRulesAhead } from "@/lib/core/rules/check";
import { type Job, useJob } from "../ui/use-job";

export interface Inspection {
  readonly dropped: readonly DroppedFile[];
  readonly project: Project;
  /** Until then only the manifest, the skills and the icons have been read. */
  readonly isComplete: boolean;
}

export function useInspection(): {
  job: Job;
  inspection?: Inspection;
  inspect: (dropped: readonly DroppedFile[]) => void;
  clear: () => void;
} {
  const job = useJob();
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => void warmWorker(), []);
  const inspect = (dropped: readonly DroppedFile[]): void =>
    void job.run(async (signal, onProgress) => {
      setInspection(undefined);
      let isSettled = false;
      // The outline comes by another channel than the result, and may come after it.
      const onOutline = (project: Project): void => {
        if (!isSettled && !signal.aborted) setInspection({ dropped, project, isComplete: false });
      };
      try {
        const project = await inWorker("readPackage", [dropped, onProgress, onOutline], signal);
        await runRulesAhead(project, fixTools.pause);
        signal.throwIfAborted();
        setInspection({ dropped, project, isComplete: true });
      } catch (error) {
        if (!signal.aborted) setInspection(undefined);
        throw error;
      } finally {
        isSettled = true;
      }
    });
  const clear = (): void => {
    job.cancel();
    setInspection(undefined);
  };
  return { job, inspection, inspect, clear };
}
