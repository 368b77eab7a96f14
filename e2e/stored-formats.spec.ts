import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../lib/testing/raw-zip";
import { button, chooseFromMenu, downloadPackage, goToStep, pick, unzipped, visit } from "./actions";
import { dumpDatabase, seedDatabase } from "./database";
import { expect, test } from "./studio";

// These examples were written by the first release. They are never regenerated: a new format adds its own.
const example = (name) => readFileSync(join("e2e/examples", name));
const stored = () => JSON.parse(example("storage-1.json"));

async function expectWholeExample(page) {
  await goToStep(page, "Skills");
  await expect(page.getByRole("list", { name: "Test requests" })).toContainText("close January");
  await goToStep(page, "Connectors");
  await expect(page.getByRole("list", { name: "Tools" })).toContainText("search_cases");
  await chooseFromMenu(page, "More actions", "What the conversion did");
  await expect(page.getByRole("dialog")).toContainText("Close.docx");
  await page.keyboard.press("Escape");
  expect((await downloadPackage(page)).files).toEqual(await unzipped(example("package.zip")));
  await expect(button(page, "Show dismissed advice again (1)")).toBeVisible();
}

test("a project in storage format 1 opens whole", async ({ page }) => {
  await seedDatabase(page, stored());
  await visit(page);
  await page.getByRole("link", { name: "Month-end close" }).click();
  await chooseFromMenu(page, "More actions", "Version history");
  await expect(button(page, "Restore")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expectWholeExample(page);
});

test("a backup in format 1 opens whole", async ({ page }) => {
  await visit(page);
  await pick(page, { "example.coworkbackup": example("backup-1.coworkbackup") });
  await expectWholeExample(page);
});

test("a damaged record and a newer one leave the list standing, and are not touched", async ({ page }) => {
  const dump = stored();
  dump.projects.push({ id: "x-damaged", format: 1, summary: 7 }, { ...dump.projects[0], id: "x-newer", format: 99 });
  await seedDatabase(page, dump);
  await visit(page);
  for (const text of ["Month-end close", "Its saved record is damaged", "A newer version of the studio saved it"])
    await expect(page.getByText(text).first()).toBeVisible();
  for (const [id, message] of [
    ["x-newer", "saved by a newer version"],
    ["x-damaged", "is damaged"],
  ]) {
    await page.goto(`build/?project=${id}`);
    await expect(page.getByText(message)).toBeVisible();
  }
  expect(await dumpDatabase(page)).toEqual(dump);
});

test("a newer backup is refused", async ({ page }) => {
  await visit(page);
  await pick(page, { "a.coworkbackup": zipOf({ "cowork-studio-backup.json": '{"format":99}' }) });
  await expect(page.getByText("saved by a newer version")).toBeVisible();
});
