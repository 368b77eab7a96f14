import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumFlags, findChromium } from "../scripts/chromium.js";
import { folder } from "./inputs";

/** Runs in the page, so that neither end of a measure includes the time that Playwright takes to hear of it. */
function installStopwatch() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  let start = 0;
  const ends = new Map();
  const shown = (selector, text) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (![...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text))) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true });
    });
  window.stopwatch = {
    arm(marks, fromLoad) {
      start = fromLoad ? 0 : undefined;
      for (const type of ["click", "input"])
        addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
      ends.clear();
      for (const [name, [selector, text]] of Object.entries(marks)) ends.set(name, shown(selector, text));
    },
    async read() {
      const results = {};
      for (const [name, end] of ends) {
        const at = await end;
        const during = tasks.filter(({ startTime, duration }) => startTime + duration > start && startTime < at);
        results[name] = { ms: at - start, "ms frozen": Math.max(0, ...during.map(({ duration }) => duration)) };
      }
      return results;
    },
  };
  const armed = sessionStorage.getItem("armed");
  if (armed) window.stopwatch.arm(JSON.parse(armed), true);
}

/** A new profile on disk each time: a private window would keep its storage in memory. */
export async function inNewBrowser(address, work) {
  const profile = mkdtempSync(join(folder, "profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: chromiumFlags,
    viewport: { width: 1366, height: 768 },
    locale: "en",
    serviceWorkers: "block",
  });
  try {
    context.setDefaultTimeout(300_000);
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    await page.goto(address);
    // As long as it takes a person to find a file.
    await page.waitForTimeout(2_000);
    return await work(page);
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

/** Times from the user's action until each of `marks`, a selector and its text, has been drawn. */
export async function timeUntil(page, marks, action) {
  await page.evaluate((wanted) => window.stopwatch.arm(wanted), marks);
  await action();
  return page.evaluate(() => window.stopwatch.read());
}

export async function timeReload(page, marks) {
  await page.evaluate((wanted) => sessionStorage.setItem("armed", JSON.stringify(wanted)), marks);
  await page.reload();
  return page.evaluate(() => window.stopwatch.read());
}
