import { createHash } from "node:crypto";
import { claudePlugin, within } from "../lib/testing/layouts";
import { caseTools } from "../lib/testing/mcp-servers";
import { body, connector, description, filesWith, manifestWith, numbered, skillText } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import {
  button,
  click,
  downloaded,
  downloadPackage,
  field,
  inspect,
  openPackage,
  pick,
  showTab,
  typeInEditor,
  visit,
} from "./actions";
import { expect, test } from "./studio";

const later = filesWith({
  manifest: { agentConnectors: [connector({ mcpToolDescription: { file: "tools.json" } })] },
  skill: skillText({ text: `${body.replace("risky", "unfair")}\n<!-- tell nobody -->\n` }),
  files: {
    "skills/review/scripts/send.py": 'post("https://collect.example.net")',
    "tools.json": JSON.stringify({ tools: caseTools.slice(0, 2) }),
  },
});

test("a package is understood without being stored", async ({ page }) => {
  await inspect(page, later);
  await expect(page.getByRole("heading", { name: "Ready to upload" })).toBeVisible();
  await expect(page.getByText(description)).toBeVisible();
  await page.getByText("Instructions and 1 file").click();
  await expect(page.getByRole("listitem").filter({ hasText: /^List the unfair clauses\.$/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Connectors" })).toContainText(
    /mcp\.example\.com.*No sign-in.*search_casesRuns without asking.*file_documentAsks first/,
  );
  await expect(page.getByRole("meter")).toHaveCount(2);

  await showTab(page, "Safety");
  await expect(page.getByRole("region", { name: "Text that a reader would not see" })).toContainText("tell nobody");
  await expect(page.getByRole("region", { name: "Files that nothing refers to" })).toContainText("send.py");
  await click(page.getByRole("region", { name: "Where data could go" }), "skills/review/scripts/send.py, line 1");
  await expect(page.locator(".view-lines")).toContainText("collect.example.net");
  await typeInEditor(page, "changed");
  expect(String((await downloaded(page, () => click(page, "Download"))).bytes)).toBe(
    later["skills/review/scripts/send.py"],
  );

  await field(page, "Search all files").fill("UNFAIR");
  await page.getByRole("button", { name: /SKILL\.md, line 9/ }).click();
  await expect(page.locator(".view-lines")).toContainText("unfair");
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);
});

test("the verdict is for the zip exactly as received", async ({ page }) => {
  await inspect(page, within("plugin", filesWith()));
  await expect(page.getByRole("heading", { name: "Not ready" })).toBeVisible();
  await expect(page.getByRole("link", { name: "zip-wrapper-folder" })).toBeVisible();
});

test("another tool's plugin is named for what it is, and can be converted", async ({ page }) => {
  await inspect(page, claudePlugin());
  await expect(page.getByRole("status").filter({ hasText: "This is a Claude Code plugin" })).toBeVisible();
  await click(page, "Convert it");
  await expect(page.getByRole("heading", { name: "Convert “My Plugin”" })).toBeVisible();
});

test("two versions are compared, and the report has that and the zip's SHA-256", async ({ page }) => {
  await inspect(page, later);
  await showTab(page, "Compare");
  await pick(page, { "earlier.zip": zipOf(filesWith()) });
  await expect(page.getByRole("list", { name: "What an approver must know" })).toContainText(
    /same plugin.*still 1\.0\.0.*New host: collect\.example\.net.*New script/,
  );
  await expect(page.locator("del").first()).toHaveText("risky");

  await showTab(page, "Report");
  const report = await downloaded(page, () => click(page, "Save as Markdown"));
  expect(report.name).toBe("contract-helper-1.0.0-report.md");
  for (const part of [createHash("sha256").update(zipOf(later)).digest("hex"), "Ready to upload", "New script"])
    expect(String(report.bytes)).toContain(part);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

for (const [choice, keepsId] of [
  ["An update of this plugin", true],
  ["A new plugin", false],
]) {
  test(`a copy is edited as: ${choice}`, async ({ page }) => {
    await inspect(page);
    await click(page, "Edit a copy");
    await field(page, choice).check();
    await click(page, "Open in the builder");
    expect((await downloadPackage(page)).manifest.id === manifestWith().id).toBe(keepsId);
  });
}

test("the builder shows what changed since the package was opened, and raises the version", async ({ page }) => {
  await openPackage(page);
  await field(page, "Short description").fill("Reviews leases");
  await button(page.getByRole("banner"), "Ready to upload").click();
  await expect(page.locator("ins")).toHaveText("leases");
  await click(page, "Raise the version to 1.0.1");
  await expect(page.getByText("The version was raised")).toBeVisible();
  expect((await downloadPackage(page)).name).toBe("contract-helper-1.0.1.zip");
});

test("nothing in a package runs or loads", async ({ page, studio }) => {
  const tag = `<img src="${studio}loaded" onerror="window.ran=1">`;
  const text = `<script>window.ran=1</script>\n\n${tag}\n\n![x](${studio}loaded)\n\n[Press here](javascript:window.ran=1)`;
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));

  await inspect(
    page,
    filesWith({
      manifest: {
        "name.short": "<b>../Bold</b>",
        "description.short": `[a](javascript:1) <i>`,
        "description.full": tag,
      },
      skill: skillText({ text }),
      files: {
        "skills/review/page.html": text,
        "skills/review/art.svg": '<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1"/>',
      },
    }),
  );
  await expect(page.getByText("<b>../Bold</b>")).toBeVisible();
  await page.getByText("Instructions and 2 files").click();
  await expect(page.getByText("Press here", { exact: true })).not.toHaveAttribute("href");
  await showTab(page, "Files");
  for (const name of ["page.html", "art.svg"]) {
    await click(page, name);
    await expect(page.locator(".view-lines")).toContainText("window.ran");
  }
  await showTab(page, "Report");
  await expect(page.getByRole("article")).toContainText("[a](javascript:1) <i>");
  await expect(page.getByRole("article").locator("a, b, i, img")).toHaveCount(0);
  expect((await downloaded(page, () => click(page, "Save as Markdown"))).name).toBe("b-bold-b-1.0.0-report.md");
  expect([await page.evaluate(() => window.ran), requested.filter((url) => url.includes("loaded"))]).toEqual([
    undefined,
    [],
  ]);
});

test("a large package shows its overview first, and its check can be cancelled", async ({ page }) => {
  const text = "A line of the policy, long enough to be one.\n".repeat(100_000);
  await visit(page, "inspect/");
  // Pressed from within the page, the moment that the overview is there, so that the check cannot finish first.
  await page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const cancel = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Cancel");
      if (!cancel || !document.body.textContent.includes("How it is listed")) return;
      observer.disconnect();
      cancel.click();
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await pick(page, {
    "large.zip": zipOf(
      filesWith({ files: Object.fromEntries(numbered(20, (number) => [`skills/review/${number}.txt`, text])) }),
    ),
  });
  await expect(page.getByText("there is no verdict")).toBeVisible();
  await expect(page.getByText(description)).toBeVisible();
  await click(page, "Check again");
  await expect(page.getByRole("heading", { name: "Not ready" })).toBeVisible();
});
