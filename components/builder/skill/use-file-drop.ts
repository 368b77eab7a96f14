import { useState } from "react";
import type { DroppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import {
  addCompanions,
  type Arrival,
  type ClashChoice,
  type Incoming,
  planArrivals,
  screenDrop,
  settleClashes,
  type Skipped,
} from "@/lib/core/edits/add-companions";
import { type Plugin, pluginOf } from "@/lib/core/plugin/plugin";
import type { Skill } from "@/lib/core/plugin/skill";
import { type Job, useJob } from "../../ui/use-job";
import { useBuilder } from "../builder-context";

export interface DropOutcome {
  readonly arrivals: readonly Arrival[];
  readonly skipped: readonly Skipped[];
}

interface FileDrop {
  readonly job: Job;
  /** Waiting for the user to say what happens to files of the same name. */
  readonly clash?: DropOutcome;
  readonly outcome?: DropOutcome;
  readonly drop: (files: DroppedFile[]) => Promise<void>;
  /** Without a choice, nothing is added. */
  readonly settle: (choice?: ClashChoice) => void;
  readonly dismiss: () => void;
}

export function useFileDrop({ index }: Skill): FileDrop {
  const { session, change } = useBuilder();
  const job = useJob();
  const [state, setState] = useState<Pick<FileDrop, "clash" | "outcome">>({});
  // Reading takes time, in which the skill may have been renamed or given other files.
  const skillIn = ({ skills }: Plugin): Skill | undefined => skills.find((skill) => skill.index === index);

  const add = (planned: DropOutcome, choice: ClashChoice): Promise<boolean> =>
    change((now) => {
      const skill = skillIn(now);
      if (!skill) return [];
      const { arrivals, skipped } = settleClashes(skill, planned.arrivals, choice);
      setState({ outcome: { arrivals, skipped: [...planned.skipped, ...skipped] } });
      return addCompanions(skill, arrivals);
    });

  const drop = (files: DroppedFile[]): Promise<void> =>
    job.run(async (signal, onProgress) => {
      setState({});
      const { wanted, skipped } = screenDrop(files);
      const incoming: Incoming[] = [];
      for (const file of wanted) {
        const content = await inWorker("readFile", [file], signal);
        if (content) incoming.push({ source: file.source, content });
        else skipped.push({ source: file.source, reason: "unreadable" });
        onProgress(incoming.length / wanted.length);
      }
      const skill = skillIn(pluginOf(session.state.project));
      if (!skill) return;
      const plan = await planArrivals(skill, incoming);
      const planned = { arrivals: plan.arrivals, skipped: [...skipped, ...plan.skipped] };
      if (plan.arrivals.some(({ clashes }) => clashes)) setState({ clash: planned });
      else await add(planned, "keep-both");
    });

  return {
    ...state,
    job,
    drop,
    settle: (choice) => (choice && state.clash ? void add(state.clash, choice) : setState({})),
    dismiss: () => setState({}),
  };
}
