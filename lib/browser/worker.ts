import { proxy, type Remote, wrap } from "comlink";
import { Refusal } from "../core/files/refusal";
import type { WorkerApi } from "./studio.worker";

interface Running {
  readonly api: Remote<WorkerApi>;
  /** Rejects if the worker cannot start, or is stopped. Without it a call would wait for ever. */
  readonly ended: Promise<never>;
  readonly stop: (reason: unknown) => void;
}

function start(onEnded?: () => void): Running {
  const worker = new Worker(new URL("./studio.worker.ts", import.meta.url), { type: "module" });
  let reject: (reason: unknown) => void;
  const ended = new Promise<never>((_, rejectEnded) => (reject = rejectEnded));
  ended.catch(() => onEnded?.());
  const stop = (reason: unknown): void => {
    worker.terminate();
    reject(reason);
  };
  worker.addEventListener("error", (event) => stop(new Error(event.message || "The worker could not be started")));
  return { api: wrap<WorkerApi>(worker), ended, stop };
}

let idle: Running | undefined;

/** Starts a worker before it is needed, since loading its code takes longer than a small job. */
export function warmWorker(): void {
  const running: Running = (idle ??= start(() => (idle = idle === running ? undefined : idle)));
}

/** Runs a job off the page's thread. A job has its worker to itself, so that cancelling it stops nothing else. */
export async function inWorker<Name extends keyof WorkerApi>(
  name: Name,
  args: Parameters<WorkerApi[Name]>,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<WorkerApi[Name]>>> {
  signal?.throwIfAborted();
  const running = idle ?? start();
  idle = undefined;
  const cancel = (): void => running.stop(signal?.reason);
  signal?.addEventListener("abort", cancel);
  let isAlive = true;
  running.ended.catch(() => (isAlive = false));
  try {
    const job = running.api[name] as (...values: unknown[]) => Promise<Awaited<ReturnType<WorkerApi[Name]>>>;
    return await Promise.race([
      job(...args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg))),
      running.ended,
    ]);
  } catch (error) {
    throw Refusal.revive(error);
  } finally {
    signal?.removeEventListener("abort", cancel);
    if (isAlive && !idle) idle = running;
    else running.stop(undefined);
  }
}
