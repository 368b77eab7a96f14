import { useEffect, useRef, useState } from "react";

export interface Job {
  /** Undefined while nothing runs. */
  readonly progress?: number;
  readonly error?: unknown;
  readonly run: (
    work: (signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<unknown>,
  ) => Promise<void>;
  readonly cancel: () => void;
}

/** One long job at a time, which a new one, a click or leaving the screen cancels. */
export function useJob(): Job {
  const [state, setState] = useState<Pick<Job, "progress" | "error">>({});
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);
  return {
    ...state,
    cancel: () => {
      current.current?.abort();
      setState({});
    },
    run: async (work) => {
      current.current?.abort();
      const controller = (current.current = new AbortController());
      const report = (next: typeof state): void => void (controller.signal.aborted || setState(next));
      report({ progress: 0 });
      try {
        await work(controller.signal, (progress) => report({ progress }));
        report({});
      } catch (error) {
        report({ error });
      }
      // A worker's last progress can arrive after its result.
      controller.abort();
    },
  };
}
