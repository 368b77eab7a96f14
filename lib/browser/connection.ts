import type { ConnectionResult } from "../mcp/test-connection";
import { siteFile } from "./site";

/** The only request that the studio ever makes to another host. The worker is given the address and nothing else. */
export function runConnectionTest(address: string, signal: AbortSignal): Promise<ConnectionResult> {
  const worker = new Worker(siteFile("connection-worker.js"));
  return new Promise<ConnectionResult>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ConnectionResult>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message || "The worker could not be started"));
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.postMessage(address);
  }).finally(() => worker.terminate());
}
