import { coloursIn, pixelAt } from "../lib/core/pictures/pixels";
import { decodePng } from "../lib/core/pictures/png";
import { pdfFile, procedure } from "../lib/testing/documents";
import { png, publisher } from "../lib/testing/packages";
import {
  addSkill,
  button,
  chooseFromMenu,
  click,
  downloadPackage,
  field,
  fillPublisher,
  goToStep,
  openPackage,
  pick,
  saved,
  showTab,
  startPlugin,
  typeInEditor,
  verdictIs,
  visit,
} from "./actions";
import { expect, test } from "./studio";

test("a template is a package after four fields, and the next after none", async ({ page }) => {
  await visit(page);
  await page.getByRole("button", { name: "Contract review" }).click();
  await fillPublisher(page);
  expect(Object.keys((await downloadPackage(page)).files)).toContain("skills/contract-review/references/playbook.md");

  await visit(page);
  await page.getByRole("button", { name: "Deal review" }).click();
  expect((await downloadPackage(page)).manifest).toMatchObject({
    name: { short: "Deal review" },
    developer: publisher,
  });
});

test("a Word file becomes a ready package without the editor", async ({ page }) => {
  await visit(page);
  await pick(page, { "Close.docx": procedure });
  await fillPublisher(page);
  await click(page, "Convert");
  await expect(page.getByText("Its picture is now a file of the skill")).toBeVisible();
  await click(page, "Open in the builder");
  await goToStep(page, "Month-end close");
  await expect(field(page, "Step 2")).toHaveValue("Post the accruals.");
  await expect(field(page, "Row 1, column 2")).toHaveValue("Treasury");
  expect(String((await downloadPackage(page)).files["skills/month-end-close/SKILL.md"])).toContain(
    "   - Include the card account.",
  );
});

test("a PDF and pasted text become skills, and a scan says what to do", async ({ page }) => {
  await openPackage(page);
  await goToStep(page, "Skills");
  await pick(page, { "scan.pdf": pdfFile([]) });
  await expect(page.getByText("as a scan does")).toBeVisible();
  await pick(page, {
    "leave.pdf": pdfFile([["Leave requests", 20], ["Approves a request for leave, or says why not."]]),
  });
  await click(page, "Add skill");
  await expect(field(page, "What it does")).toHaveValue("Approves a request for leave, or says why not.");

  await goToStep(page, "Skills");
  await click(page, "Paste text");
  await field(page, "Your procedure").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", "<h1>Refunds</h1><p>Decides a refund.</p><ol><li>Find the order</li></ol>");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await click(page, "Make a skill of it");
  await click(page, "Add skill");
  await expect(field(page, "Step 1")).toHaveValue("Find the order");
});

test("the guided view writes a clean skill, and shares its text with the editor", async ({ page }) => {
  await startPlugin(page);
  await addSkill(page, "Check");
  await showTab(page, "Files");
  await pick(page, { "rates.md": "Rates" });
  await expect(button(page, "references/rates.md")).toBeVisible();
  await showTab(page, "Guided");
  await field(page, "What would people say?").fill("check this");
  await page.keyboard.press("Enter");
  await page.keyboard.type("can we sign");
  await field(page, "Step 1").click();
  await page.keyboard.type("1. Compare the rates");
  await field(page, "Step 1").fill("Compare the rates");
  await chooseFromMenu(page, "Use a file or tool in step 1", "rates.md");
  await click(page, "Add a step");
  await expect(field(page, "Step 2")).toBeFocused();
  await page.keyboard.type("Wrong");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Step 2")).toBeFocused();
  await field(page, "Step 2").fill("Read it ");
  await click(page, "Move step 2 up");
  await click(page, "Add a table");
  await field(page, "Heading of column 1").fill("Clause");
  await click(page, "Delete column 3");
  await field(page, "Heading of column 2").fill("Risk");

  await showTab(page, "Editor");
  await typeInEditor(page, "\nRules");
  await click(page, "Heading");
  await typeInEditor(page, "\n\nSee ");
  await page.keyboard.type("`");
  await expect(page.locator(".suggest-widget")).toContainText("references/rates.md");
  await page.keyboard.press("Enter");
  await showTab(page, "Guided");
  await expect(field(page, "Text of “Rules”")).toHaveValue("See `references/rates.md`");
  expect(String((await downloadPackage(page)).files["skills/check/SKILL.md"])).toBe(`---
name: check
description: Reviews a contract for risky clauses. Use when the user says "check this" or "can we sign".
---

## Steps

1. Read it
2. Compare the rates (Uses: \`references/rates.md\`)

## Result

| Clause | Risk |
| --- | --- |
|  |  |

## Rules

See \`references/rates.md\``);
});

test("advice never blocks and stays dismissed; test requests are kept and rerun", async ({ page }) => {
  await startPlugin(page);
  await addSkill(page, "Check");
  const advice = page.getByRole("listitem").filter({ hasText: "quotes nothing" });
  await click(advice, "Dismiss");
  await verdictIs(page, "Ready to upload");
  await showTab(page, "Will it fire?");
  await field(page, "Try a request").fill("look over my lease");
  await click(page, "Keep");
  await saved(page);
  await page.reload();
  await expect(page.getByRole("list", { name: "Test requests" })).toContainText("None of your skills");
  await field(page, "Description").fill("Reviews a lease for risky clauses and dates.");
  await expect(page.getByRole("list", { name: "Test requests" })).toContainText("on: lease");
  await expect(advice).toHaveCount(0);
});

test("icons are made from a symbol, initials or a logo on white, with a pure white outline", async ({ page }) => {
  await openPackage(page);
  const iconsAfter = async (action) => {
    await goToStep(page, "Icons");
    const picture = page.getByRole("img", { name: "Outline icon on dark" });
    const before = await picture.getAttribute("src");
    await action();
    await expect(picture).not.toHaveAttribute("src", before);
    const { files } = await downloadPackage(page);
    const outline = [...coloursIn(decodePng(files["outline.png"]))];
    expect(outline.filter(([red, green, blue, alpha]) => alpha > 0 && red + green + blue < 765)).toEqual([]);
    expect([outline.some(([, , , alpha]) => alpha === 0), outline.some(([, , , alpha]) => alpha === 255)]).toEqual([
      true,
      true,
    ]);
    return pixelAt(decodePng(files["color.png"]), 2, 2);
  };
  expect(await iconsAfter(() => click(page, "Scales"))).toEqual([0x4f, 0x46, 0xe5, 255]);
  expect(await iconsAfter(() => field(page, "Initials").fill("HR"))).toEqual([0x4f, 0x46, 0xe5, 255]);
  await goToStep(page, "Icons");
  await click(page, "Red");
  await expect(button(page, "Red")).toHaveAttribute("aria-pressed", "true");
  expect(pixelAt(decodePng((await downloadPackage(page)).files["color.png"]), 2, 2)).toEqual([0xbe, 0x12, 0x3c, 255]);
  const logo = png(400, 300, (x, y) => (Math.hypot(x - 200, y - 150) < 90 ? [200, 0, 0, 255] : [255, 255, 255, 255]));
  expect(await iconsAfter(() => pick(page, { "logo.png": logo }))).toEqual([255, 255, 255, 255]);
});
