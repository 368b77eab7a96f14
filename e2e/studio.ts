import { spawn } from "node:child_process";
import { expect, test as base } from "@playwright/test";

export { expect };

export const command = "dist/cowork-studio.js";

async function startStudio() {
  const server = spawn(process.execPath, [command, "--port", "0"]);
  const address = await new Promise((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(/http\S+/.exec(line)[0]));
    server.once("exit", reject);
  });
  return { address, stop: () => server.kill() };
}

/** Every test runs against the built site, and fails if a request leaves the origin, a script throws or the policy blocks something. */
export const test = base.extend({
  studio: [
    // Playwright reads what a fixture needs from this pattern, even when that is nothing.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const { address, stop } = await startStudio();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ studio }, use) => use(studio),
  allowedOrigins: ({ studio }, use) => use(new Set([new URL(studio).origin])),
  faults: [
    async ({ context, allowedOrigins }, use) => {
      const faults = [];
      context.on("request", (request) => {
        if (/^(http|ws)/.test(request.url()) && !allowedOrigins.has(new URL(request.url()).origin))
          faults.push(`Request to ${request.url()}`);
      });
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on(
        "console",
        (message) =>
          /Content.Security.Policy|MISSING_MESSAGE|FORMATTING_ERROR|Could not create web worker/.test(message.text()) &&
          faults.push(message.text()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
