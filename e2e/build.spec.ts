import { decodePng } from "../lib/core/pictures/png";
import { filesWith, noise, publisher, skillText } from "../lib/testing/packages";
import {
  addConnector,
  addSkill,
  asBuffers,
  button,
  chooseFromMenu,
  click,
  downloadPackage,
  field,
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

for (const [shape, hasSkill, hasConnector] of [
  ["skills only", true, false],
  ["connectors only", false, true],
  ["skills and connectors", true, true],
]) {
  test(`a package of ${shape} is made from nothing`, async ({ page }) => {
    await startPlugin(page);
    await verdictIs(page, "Not ready");
    if (hasSkill) await addSkill(page, "Løn og ferie");
    if (hasConnector) await addConnector(page);
    await verdictIs(page, "Ready to upload");

    const { name, bytes, files, manifest } = await downloadPackage(page);
    expect(name).toBe("contract-helper-1.0.0.zip");
    expect(manifest).toMatchObject({ manifestVersion: "1.29", developer: publisher });
    expect(manifest.agentSkills).toEqual(hasSkill ? [{ folder: "./skills/lon-og-ferie" }] : undefined);
    expect(manifest.agentConnectors?.[0].toolSource.remoteMcpServer.mcpServerUrl).toBe(
      hasConnector ? "https://mcp.example.com/mcp" : undefined,
    );
    expect(Object.keys(files)).toEqual([
      "color.png",
      "manifest.json",
      "outline.png",
      ...(hasSkill ? ["skills/lon-og-ferie/SKILL.md"] : []),
    ]);
    expect(["color.png", "outline.png"].map((icon) => decodePng(files[icon]).width)).toEqual([192, 32]);
    expect((await downloadPackage(page)).bytes).toEqual(bytes);
  });
}

test("with errors, the download leads to them and each leads to its field", async ({ page }) => {
  await visit(page);
  await click(page, "Start a plugin");
  await expect(field(page, "Plugin name")).toHaveAttribute("aria-invalid", "false");
  await click(page, "Download package");
  await page
    .getByRole("listitem")
    .filter({ hasText: /privacy/i })
    .getByRole("button", { name: "Show me" })
    .click();
  await expect(field(page, "Privacy statement")).toBeFocused();
});

test("an opened package comes back byte for byte, whatever the forms do not know", async ({ page }) => {
  const files = filesWith({
    manifest: { manifestVersion: "devPreview", packageName: "com.example.legal", validDomains: ["example.com"] },
    skill: `\uFEFF${skillText().replaceAll("\n", "\r\n")}`,
    files: { "skills/review/assets/a.pdf": noise(5_000) },
  });
  await openPackage(page, files);
  await goToStep(page, "Review");
  for (const tab of ["Editor", "Source"]) {
    await showTab(page, tab);
    await page.locator(".view-lines").click();
  }
  expect((await downloadPackage(page)).files).toEqual(asBuffers(files));
});

test("a file that is no zip gets a clear message", async ({ page }) => {
  await visit(page);
  await pick(page, { "plugin.zip": "hello" });
  await expect(page.getByRole("alert").filter({ hasText: "not a zip" })).toBeVisible();
});

test("a title without Latin letters asks for a name, and a rename moves everything", async ({ page }) => {
  await startPlugin(page);
  await goToStep(page, "Skills");
  await click(page, "Add a skill");
  await field(page, "Title").fill("契約レビュー");
  await field(page, "Technical name").fill("keiyaku");
  await click(page, "Add skill");
  await field(page, "What it does").fill("契約を確認します。");
  await chooseFromMenu(page, "Actions for “契約レビュー”", "Duplicate");
  await chooseFromMenu(page, "Actions for “契約レビュー”", "Rename");
  await field(page, "Title").fill("Lease check");
  await click(page, "Rename");
  await goToStep(page, "Skills");
  await click(page, "Move “Lease check” down");
  const { manifest, files } = await downloadPackage(page);
  expect(manifest.agentSkills).toEqual([{ folder: "./skills/keiyaku-copy" }, { folder: "./skills/lease-check" }]);
  expect(String(files["skills/lease-check/SKILL.md"])).toContain("name: lease-check\n");
});

test("reference files are repaired, never overwritten in silence, mentioned and renamed", async ({ page }) => {
  await startPlugin(page);
  await addSkill(page, "Check");
  await showTab(page, "Files");
  await pick(page, { "Policy (final).pdf": noise(900), "sum.py": "print(1)", "Thumbs.db": "x" });
  await expect(page.getByText("“Policy (final).pdf” is now")).toBeVisible();
  await pick(page, { "sum.py": "print(2)" });
  await click(page, "Keep both");
  await page
    .getByRole("listitem")
    .filter({ hasText: "scripts/sum.py" })
    .getByRole("button", { name: "Mention" })
    .click();
  await chooseFromMenu(page, "Actions for “scripts/sum.py”", "Rename");
  await field(page, "New name").fill("scripts/total.py");
  await click(page, "Rename");
  await expect(button(page, "scripts/total.py")).toBeVisible();
  const { files } = await downloadPackage(page);
  expect(["total", "sum-2"].map((name) => String(files[`skills/check/scripts/${name}.py`]))).toEqual([
    "print(1)",
    "print(2)",
  ]);
  expect(String(files["skills/check/SKILL.md"])).toContain("`scripts/total.py`");
  expect(Object.keys(files)).toHaveLength(7);
});

test("undo and redo cover a deletion, and everything is there after a reload", async ({ page }) => {
  await startPlugin(page);
  await addSkill(page, "Check");
  await chooseFromMenu(page, "Actions for “Check”", "Delete");
  await verdictIs(page, "Not ready");
  await click(page.getByRole("banner"), "Undo");
  await verdictIs(page, "Ready to upload");
  await click(page, "Redo");
  await verdictIs(page, "Not ready");
  await page.keyboard.press("ControlOrMeta+z");
  await saved(page);
  await page.reload();
  await expect(field(page, "What it does")).toHaveValue("Reviews a contract for risky clauses.");

  await visit(page);
  await expect(page.getByRole("link", { name: "Contract helper" })).toBeVisible();
  await click(page, "Start a plugin");
  await expect(field(page, "Website")).toHaveValue("https://example.com");
});

test("the manifest's source and the forms keep in step, and broken text is kept", async ({ page }) => {
  await openPackage(page);
  await field(page, "Plugin name").fill("Lease helper");
  await chooseFromMenu(page, "More actions", "Manifest source");
  await expect(page.locator(".view-lines")).toContainText("Lease helper");
  await typeInEditor(page, " // note");
  await goToStep(page, "Details");
  await expect(page.getByText("This form is locked")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  expect((await downloadPackage(page)).manifest.name.short).toBe("Lease helper");
});
