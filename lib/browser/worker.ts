import { proxy, type Remote, wrap } from "comlink";
import { Refusal } from "../core/files/refusal";
import type { WorkerApi } from "./studio.worker";

interface Running {
  readonly api: Remote<WorkerApi>;
  /** Rejects if the worker cannot start, or is stopped. Without it a call would wait for ever. */
  readonly ended: Promise<never>;
  readonly stop: (reason: unknown) => void;
}

function start(onEnded: () => void): Running {
  const worker = new Worker(new URL("./studio.worker.ts", import.meta.url), { type: "module" });
  let reject: (reason: unknown) => void;
  const ended = new Promise<never>((_, rejectEnded) => (reject = rejectEnded));
  ended.catch(() => onEnded());
  const stop = (reason: unknown): void => {
    worker.terminate();
    reject(reason);
  };
  worker.addEventListener("error", (event) => stop(new Error(event.message || "The worker could not be started")));
  return { api: wrap<WorkerApi>(worker), ended, stop };
}

let running: Running | undefined;
let jobs = 0;

/** The one worker, started before it is needed: loading its code takes longer than a small job. */
export function warmWorker(): Running {
  const worker: Running = (running ??= start(() => (running = running === worker ? undefined : running)));
  return worker;
}

/** Runs a job off the page's thread. */
export async function inWorker<Name extends keyof WorkerApi>(
  name: Name,
  args: Parameters<WorkerApi[Name]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<WorkerApi[Name]>>> {
  signal?.throwIfAborted();
  const worker = warmWorker();
  const job = worker.api[name] as unknown as (...values: unknown[]) => Promise<Awaited<ReturnType<WorkerApi[Name]>>>;
  let cancel = (): void => {};
  const cancelled = new Promise<never>((_, reject) => {
    cancel = () => {
      reject(signal?.reason as Error);
      // Stopping the worker is the only way to stop a job, and would stop any other job with it.
      if (jobs > 1) return;
      running = undefined;
      worker.stop(signal?.reason);
    };
  });
  signal?.addEventListener("abort", cancel);
  jobs++;
  try {
    return await Promise.race([
      job(...args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg))),
      worker.ended,
      cancelled,
    ]);
  } catch (error) {
    throw Refusal.revive(error);
  } finally {
    jobs--;
    signal?.removeEventListener("abort", cancel);
  }
}
