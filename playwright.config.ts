import { defineConfig } from "@playwright/test";
import { chromiumFlags, findChromium } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "line",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Each test would otherwise fetch the whole site for offline use.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
