import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { addSkill, button, downloadPackage, field, showTab, startPlugin, visit } from "./actions";
import { expect, test } from "./studio";
import { tour } from "./tour";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen or dialog in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const found = [];
    await tour(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} ${nodes[0].html.slice(0, 140)}`));
    });
    expect(found).toEqual([]);
  });
}

for (const [locale, language] of [
  ["es-MX", "es"],
  ["da-DK", "da"],
  ["ja-JP", "ja"],
]) {
  test.describe(locale, () => {
    // As wide as a 1280-pixel window at 400% zoom.
    test.use({ locale, viewport: { width: 320, height: 700 } });
    test("every screen follows the browser's language, and fits a narrow window", async ({ page }) => {
      test.slow();
      const tooWide = [];
      await tour(
        page,
        async (screen) =>
          (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) && tooWide.push(screen),
        language,
      );
      expect(tooWide).toEqual([]);
    });
  });
}

test("only the language in use is loaded, and the choice is kept", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")));
  const titleIn = (language) => JSON.parse(readFileSync(`lib/i18n/messages/${language}/app.json`, "utf8")).home.title;
  await visit(page);
  await field(page, "Language").selectOption("日本語");
  await expect(page.getByRole("heading", { name: titleIn("ja") })).toBeVisible();
  const loaded = (await Promise.all(scripts)).join();
  expect(["es", "da", "ja"].filter((language) => loaded.includes(titleIn(language)))).toEqual(["ja"]);
  await page.reload();
  await expect(page.getByRole("heading", { name: titleIn("ja") })).toBeVisible();
});

test("Japanese is composed by IME in every kind of field, under Japanese headings", async ({ page, context }) => {
  const devTools = await context.newCDPSession(page);
  const compose = async (control) => {
    await control.click();
    await page.keyboard.press("ControlOrMeta+a");
    for (const text of ["k", "け", "けいやく"])
      await devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await devTools.send("Input.insertText", { text: "契約" });
  };
  const composeIn = async (...labels) => {
    for (const label of labels) {
      await compose(field(page, label));
      await expect(field(page, label)).toHaveValue("契約");
    }
  };
  await startPlugin(page);
  await composeIn("Plugin name", "Full description", "Publisher name");
  await addSkill(page, "Check");
  await composeIn("What it does", "What would people say?", "Step 1", "Text of “Result”");
  await showTab(page, "Editor");
  await compose(page.locator(".view-lines"));
  await expect(page.locator(".view-lines")).toHaveText("契約");
  await showTab(page, "Guided");
  await field(page, "Language").selectOption("日本語");
  await page.getByRole("group", { name: "手順" }).getByRole("listitem").getByRole("textbox").fill("読む");
  await page.getByRole("banner").getByRole("combobox").selectOption("English");
  expect(String((await downloadPackage(page)).files["skills/check/SKILL.md"])).toContain(
    "契約\n\n## 手順\n\n1. 読む\n",
  );
});

test("the whole job is done by keyboard", async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (control, key = "Tab") => {
    await control.waitFor();
    for (
      let presses = 0;
      presses < 80 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press(key);
    await expect(control).toBeFocused();
  };
  const activate = async (control, key) => {
    await tabTo(control, key);
    await keyboard.press("Enter");
  };
  const type = async (label, text) => {
    await tabTo(field(page, label));
    await keyboard.insertText(text);
  };
  await visit(page);
  await activate(button(page, "Start a plugin"));
  for (const label of [
    "Plugin name",
    "Short description",
    "Full description",
    "Publisher name",
    "Website",
    "Privacy statement",
    "Terms of use",
  ])
    await type(label, "example.com");
  await activate(button(page, "Next"));
  await expect(page.getByRole("heading", { name: "Skills", exact: true })).toBeFocused();
  await activate(button(page, "Add a skill"));
  await type("Title", "Check");
  await keyboard.press("Enter");
  await type("What it does", "Checks a contract.");

  await tabTo(page.getByRole("tab", { name: "Guided" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await tabTo(page.getByRole("textbox", { name: "Instructions" }));
  await keyboard.insertText("1. Read it.");
  await tabTo(page.getByRole("tab", { name: "Editor" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  const chooser = page.waitForEvent("filechooser");
  await activate(button(page, "Choose files"));
  await (await chooser).setFiles({ name: "rates.csv", mimeType: "text/csv", buffer: Buffer.from("a") });
  await expect(page.getByRole("status").filter({ hasText: "One file was added" })).toBeVisible();
  const { files } = await downloadPackage(page, () => activate(button(page, "Download package"), "Shift+Tab"));
  expect(String(files["skills/check/SKILL.md"])).toContain("1. Read it.");
  expect(Object.keys(files)).toHaveLength(5);
});
