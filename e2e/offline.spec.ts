import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { procedure } from "../lib/testing/documents";
import {
  click,
  downloadPackage,
  field,
  fillPublisher,
  goToStep,
  pick,
  saved,
  showTab,
  typeInEditor,
  visit,
} from "./actions";
import { expect, test as base } from "./studio";

/** A copy of the site on a plain file server, which sends no headers of ours and can be switched off. */
const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ allowedOrigins }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("out", folder, { recursive: true });
    const server = createServer(sirv(folder, { dev: true }));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const origin = `http://127.0.0.1:${server.address().port}`;
    allowedOrigins.add(origin);
    const stop = () => server.close().closeAllConnections();
    await use({ folder, origin, stop });
    stop();
  },
});

async function visitOnce(page, origin) {
  await visit(page, origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
}

test("after one visit, everything works without a network", async ({ page, context, site }) => {
  await visitOnce(page, site.origin);
  expect((await (await context.newCDPSession(page)).send("Page.getAppManifest")).errors).toEqual([]);
  site.stop();
  await context.setOffline(true);

  await visit(page, site.origin);
  await pick(page, { "Close.docx": procedure });
  await fillPublisher(page);
  await click(page, "Convert");
  await click(page, "Open in the builder");
  await goToStep(page, "Month-end close");
  await showTab(page, "Editor");
  await typeInEditor(page, "Written offline.");
  await saved(page);
  await page.reload();
  const { bytes, files } = await downloadPackage(page);
  expect(String(files["skills/month-end-close/SKILL.md"])).toContain("Written offline.");

  await visit(page, `${site.origin}/inspect`);
  await pick(page, { "package.zip": bytes });
  await field(page, "Language").selectOption("Dansk");
  await expect(page.getByRole("heading", { name: "Klar til upload" })).toBeVisible();
});

test("a new release waits for open tabs, and starts when the last is reloaded", async ({ page, context, site }) => {
  await visitOnce(page, site.origin);
  const rewrite = (name, change) =>
    writeFileSync(join(site.folder, name), change(readFileSync(join(site.folder, name), "utf8")));
  rewrite("index.html", (html) => html.replace("<html", '<html data-release="new"'));
  rewrite("service-worker.js", (code) => code.replace(/(url:"index\.html",revision:")/, "$1new"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version of the studio is ready")).toBeVisible();

  const second = await context.newPage();
  await visit(second, site.origin);
  await expect(second.locator("html")).not.toHaveAttribute("data-release");
  await second.close();
  await click(page, "Start a plugin");
  await saved(page);
  await page.goto(site.origin, { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-release", "new");
  await expect(page.getByRole("link", { name: "Untitled plugin" })).toBeVisible();
});
