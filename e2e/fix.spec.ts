import { catalogue } from "../lib/core/rules/catalogue";
import { within } from "../lib/testing/layouts";
import { filesWith, png, skillText } from "../lib/testing/packages";
import { button, click, downloadPackage, field, openPackage, verdictIs, visit } from "./actions";
import { expect, test } from "./studio";

test("Fix all mends what loses nothing, in one undo step, and a choice is shown first", async ({ page }) => {
  const faulty = filesWith({
    manifest: { version: "v1.2.0", agentSkills: [{ folder: "./skills/review", extra: true }] },
    skill: skillText({ name: "Other Name", header: "version: 2\n" }),
    files: { "color.png": png(64) },
  });
  await openPackage(page, within("plugin", faulty));
  await button(page.getByRole("banner"), "Not ready").click();
  await expect(page.getByText(/ASKILL-P00[67]/)).toBeVisible();
  await click(page, "Fix all");
  await expect(page.getByText("5 problems were fixed")).toBeVisible();
  await click(page.getByRole("banner"), "Undo");
  await expect(page.getByText("6 things have to be put right")).toBeVisible();
  await click(page, "Redo");

  await page.getByRole("button", { name: /^Remove.*…$/ }).click();
  await expect(page.getByRole("dialog").locator("del").first()).toBeVisible();
  await click(page, "Apply");
  await verdictIs(page, "Ready to upload");
  expect((await downloadPackage(page)).manifest).toMatchObject({
    version: "1.2.0",
    agentSkills: [{ folder: "./skills/review" }],
  });
});

test("a problem is marked in Monaco, and its fix is a quick fix", async ({ page }) => {
  await openPackage(page, filesWith({ skill: skillText({ header: "version: 2\n" }) }));
  await click(page, "Download package");
  await button(page, "Show me").first().click();
  await expect(page.locator(".squiggly-error").first()).toBeAttached();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".action-widget").first()).toContainText("metadata");
  await page.keyboard.press("Enter");
  await verdictIs(page, "Ready to upload");
});

test("the rules page lists every rule, and finds one by Microsoft's words or code", async ({ page }) => {
  await visit(page, "rules");
  await expect(page.getByRole("article")).toHaveCount(catalogue.length);
  await field(page, "Find a rule").fill("SKILL.md length 21344 exceeds the maximum of 20000 characters");
  await expect(page.getByRole("article")).toContainText(["skill-too-long"]);
  await field(page, "Find a rule").fill("ASKILL-P006");
  await expect(page.getByRole("article")).toContainText(["skill-name-mismatch"]);
});
