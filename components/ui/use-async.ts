import { useEffect, useState } from "react";

type Work<Value> = (signal: AbortSignal) => Promise<Value>;

export interface AsyncResult<Value> {
  /** While `pending`, the result of the work before. */
  readonly value?: Value;
  readonly error?: unknown;
  readonly pending: boolean;
}

/** Runs `work` whenever it changes, so it must be memoized. */
export function useAsync<Value>(work: Work<Value>): AsyncResult<Value> {
  const [settled, setSettled] = useState<{ work: Work<Value>; value?: Value; error?: unknown }>();
  useEffect(() => {
    const controller = new AbortController();
    const settle = (result: { value?: Value; error?: unknown }): void => {
      if (!controller.signal.aborted) setSettled({ work, ...result });
    };
    work(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [work]);
  return { value: settled?.value, error: settled?.error, pending: settled?.work !== work };
}
