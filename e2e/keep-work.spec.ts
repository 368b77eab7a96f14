import fc from "fast-check";
import { within } from "../lib/testing/layouts";
import { filesWith, noise, numbered } from "../lib/testing/packages";
import {
  addSkill,
  button,
  chooseFromMenu,
  click,
  downloaded,
  downloadPackage,
  field,
  goToStep,
  openPackage,
  pick,
  saved,
  showTab,
  startPlugin,
  unzipped,
  visit,
} from "./actions";
import { dumpDatabase } from "./database";
import { expect, test } from "./studio";

async function expectBackupHolds(page, text) {
  const { name, bytes } = await downloaded(page, () => click(page.getByRole("main"), "Save a backup"));
  expect(name).toMatch(/\.coworkbackup$/);
  expect(Object.values(await unzipped(bytes)).join()).toContain(text);
}

test("twenty kills at random moments lose nothing that was saved, and never leave half a project", async ({
  page: first,
  context,
}) => {
  test.slow();
  await openPackage(first);
  await goToStep(first, "Review");
  const address = first.url();
  await first.close();
  const attachment = (round) => noise(300_000, round + 1);

  let page;
  let [confirmed, typed] = ["Read the contract.", "Read the contract."];
  const reopen = async () => {
    page = await context.newPage();
    await page.goto(address);
    const found = await field(page, "Step 1").inputValue();
    expect([found.startsWith(confirmed), typed.startsWith(found)]).toEqual([true, true]);
    confirmed = typed = found;
  };
  for (const [round, delay] of fc.sample(fc.noBias(fc.nat(600)), { seed: 20270104, numRuns: 20 }).entries()) {
    await reopen();
    const devTools = await context.newCDPSession(page);
    await field(page, "Step 1").press("End");
    await field(page, "Step 1").fill((confirmed = typed += "s"));
    await saved(page);
    let work;
    if (round % 2 === 0) {
      work = page.keyboard.type("abcdefghijklmnop", { delay: 30 });
      typed += "abcdefghijklmnop";
    } else {
      await showTab(page, "Files");
      await pick(page, { [`${round}-a.pdf`]: attachment(round), [`${round}-b.pdf`]: attachment(round) });
    }
    work?.catch(() => {});
    await new Promise((resume) => setTimeout(resume, delay));
    devTools.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    await page.close();
  }

  await reopen();
  const { files } = await downloadPackage(page);
  for (const round of numbered(10, (number) => 2 * number - 1)) {
    const [a, b] = ["a", "b"].map((half) => files[`skills/review/references/${round}-${half}.pdf`]);
    expect(
      a === undefined && b === undefined ? "neither" : a?.equals(attachment(round)) && b?.equals(a) && "both",
    ).toMatch(/neither|both/);
  }
});

test("a second tab is read-only, and can take over with the first tab's last words", async ({ page, context }) => {
  await openPackage(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(field(second, "Plugin name")).toBeDisabled();
  await field(page, "Plugin name").fill("Newer");
  await expect(field(second, "Plugin name")).toHaveValue("Newer");
  await field(page, "Plugin name").fill("Last words");
  await click(second, "Edit here instead");
  await expect(field(second, "Plugin name")).toHaveValue("Last words");
  await expect(field(second, "Plugin name")).toBeEnabled();
  await expect(field(page, "Plugin name")).toBeDisabled();
});

test("when storage is full, work goes on under a notice, and is saved once there is room", async ({
  page,
  context,
  studio,
}) => {
  const devTools = await context.newCDPSession(page);
  const origin = new URL(studio).origin;
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
  await openPackage(page);
  await goToStep(page, "Review");
  await showTab(page, "Files");
  await pick(page, { "large.pdf": noise(3_000_000) });
  await expect(page.getByText("Your changes are not being saved")).toBeVisible();
  await expectBackupHolds(page, "large.pdf");
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await click(page, "Try again");
  await saved(page);
  await page.reload();
  await expect(button(page, "references/large.pdf")).toBeVisible();
});

test("when storage is refused, the whole job still works", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await startPlugin(page);
  await addSkill(page, "Check");
  await expectBackupHolds(page, "risky clauses");
  await page.getByRole("link", { name: "All plugins" }).click();
  await page.getByRole("link", { name: "Open it and save a backup" }).click();
  expect((await downloadPackage(page)).manifest.name.short).toBe("Contract helper");
});

test("a crash in a screen keeps the project and offers a backup", async ({ page }) => {
  await openPackage(page);
  await field(page, "Plugin name").fill("Before the crash");
  await page.evaluate(() => {
    window.working = URL.createObjectURL;
    URL.createObjectURL = undefined;
  });
  await goToStep(page, "Icons");
  await expect(page.getByText("This screen ran into a problem")).toBeVisible();
  await page.evaluate(() => (URL.createObjectURL = window.working));
  await expectBackupHolds(page, "Before the crash");
  await click(page, "Try again");
  await expect(page.getByRole("heading", { name: "Your icons" })).toBeVisible();
});

test("a deletion can be undone, and afterwards frees its space", async ({ page }) => {
  await page.clock.install();
  await openPackage(page);
  await visit(page);
  await click(page, "Delete “Contract helper”");
  await click(page, "Undo");
  await expect(page.getByRole("link", { name: "Contract helper" })).toBeVisible();
  await click(page, "Delete “Contract helper”");
  await expect(button(page, "Undo")).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect.poll(() => dumpDatabase(page)).toEqual({ projects: [], contents: [] });
});

test("a project with errors goes to another browser as a backup, which is no package", async ({
  page,
  browser,
  studio,
}) => {
  await openPackage(page, within("plugin", filesWith({ files: { "skills/review/Løn (1).txt": "x" } })));
  const backup = await downloaded(page, () => chooseFromMenu(page, "More actions", "Save a backup"));
  expect(Object.keys(await unzipped(backup.bytes))).not.toContain("manifest.json");
  const elsewhere = await browser.newPage({ baseURL: studio });
  await visit(elsewhere);
  await pick(elsewhere, { [backup.name]: backup.bytes });
  await click(elsewhere, "Download package");
  for (const code of ["zip-wrapper-folder", "companion-unsafe-name"])
    await expect(elsewhere.getByRole("link", { name: code })).toBeVisible();
  await elsewhere.close();
});

test("each download leaves a version, and restoring one keeps what it replaces", async ({ page }) => {
  await startPlugin(page);
  await addSkill(page, "Check");
  await downloadPackage(page);
  await goToStep(page, "Details");
  await field(page, "Plugin name").fill("Later name");
  for (const [version, name] of [
    ["downloaded", "Contract helper"],
    ["before a restore", "Later name"],
  ]) {
    await saved(page);
    await page.reload();
    await chooseFromMenu(page, "More actions", "Version history");
    await click(page.getByRole("listitem").filter({ hasText: version }), "Restore");
    await expect(field(page, "Plugin name")).toHaveValue(name);
  }
});
