import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { createTranslator } from "use-intl";
import { procedure } from "../lib/testing/documents";
import { claudePlugin, within } from "../lib/testing/layouts";
import { caseTools } from "../lib/testing/mcp-servers";
import { body, connector, filesWith, png, skillText } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import { button, chooseFromMenu, click, field, showTab, visit } from "./actions";

const sample = filesWith({
  manifest: {
    manifestVersion: "1.28",
    agentConnectors: [connector({ mcpToolDescription: { file: "tools.json" } })],
    "name.short": "Contracts",
  },
  skill: skillText({
    name: "clauses",
    text: `${body}\n| Clause | Risk |\n| --- | --- |\n| 4.1 | High |\n\nSee $ARGUMENTS. <!-- draft -->\n`,
  }).replace("clauses", "review"),
  files: { "tools.json": JSON.stringify({ tools: caseTools }), "skills/review/references/rates.md": "# Rates" },
});

/** Goes through every screen and dialog, in any language, and calls `look` on each. */
export async function tour(page, look, language = "en") {
  const messages = JSON.parse(readFileSync(`lib/i18n/messages/${language}/app.json`, "utf8"));
  const say = (key, values) => createTranslator({ locale: language, messages })(key, values);
  const press = (key, values) => button(page, say(key, values)).last().click();
  const drop = (files) =>
    page
      .locator("input[type=file]")
      .first()
      .setInputFiles(
        Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
      );
  const step = (name) =>
    page
      .getByRole("navigation")
      .getByRole("link", { name: say(`builder.steps.${name}`), exact: true })
      .last()
      .click();
  const dialog = async (name, open) => {
    await open();
    await expect(page.getByRole("dialog")).toBeVisible();
    await look(name);
    await page.keyboard.press("Escape");
  };
  const fromMenu = (key) => () => chooseFromMenu(page, say("builder.more"), say(key));
  const arrive = async (address) => {
    await visit(page, address);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  };

  await arrive();
  await drop({ "package.zip": zipOf(sample) });
  await field(page, say("details.short.label")).fill("Reviews leases");
  await page.getByText(say("details.more")).click();
  await look("details");
  await dialog("history", fromMenu("history.title"));
  await dialog("export", fromMenu("export.title"));
  await step("skills");
  await field(page, say("fire.request.label")).fill("review this contract in Word");
  await look("skills");
  await dialog("add-skill", () => press("skills.add"));
  await dialog("paste", () => press("skillImport.paste"));
  await dialog("arrival", () => drop({ "Close.docx": procedure }));
  await click(page.getByRole("main"), "Review");
  for (const tab of ["guided", "editor", "try", "source", "files"]) {
    await showTab(page, say(`skill.tabs.${tab}`));
    if (tab === "editor" || tab === "source") await expect(page.locator(".view-lines")).toContainText("contract");
    await look(`skill-${tab}`);
  }
  await dialog("file", () => click(page, "references/rates.md"));
  await dialog("rename-file", () =>
    chooseFromMenu(page, say("files.actionsFor", { name: "references/rates.md" }), say("files.rename")),
  );
  await dialog("clash", () => drop({ "rates.md": "Other" }));
  await step("connectors");
  await page.getByText("file_document", { exact: true }).click();
  await expect(page.getByText(say("tools.agentSees"))).toBeVisible();
  await look("connectors");
  for (const key of ["connectors.add", "tools.paste", "tools.edit", "itRequest.title"])
    await dialog(key, () => press(key));
  await step("icons");
  await drop({ "logo.png": png(300) });
  await expect(page.getByRole("slider")).toBeVisible();
  await look("icons");
  await step("review");
  await expect(page.locator("ins").first()).toBeVisible();
  await look("review");
  await dialog("fix", () => page.getByRole("button", { name: /…$/ }).first().click());
  await press("builder.download");
  for (const route of ["organisation", "store"]) {
    await field(page, say(`publish.routes.${route}.label`)).check();
    await look(`publish-${route}`);
  }
  await button(page, say("builder.more")).click();
  await look("menu");
  await page.getByRole("menuitem", { name: say("builder.steps.source") }).click();
  await expect(page.locator(".view-lines")).toContainText("manifestVersion");
  await look("manifest");

  await arrive();
  await expect(page.getByRole("link", { name: "Contracts" })).toBeVisible();
  await look("home");
  const servers = {
    ".mcp.json": JSON.stringify({ cases: { url: "https://mcp.example.com" }, local: { command: "x" } }),
  };
  await drop({
    "market.zip": zipOf({
      ...within("a", claudePlugin(servers, { name: "alpha" })),
      ...within("b", claudePlugin()),
      "README.md": "",
    }),
  });
  await page.getByText(say("import.choices")).click();
  await look("import");
  await press("import.convert", { count: 2 });
  await expect(page.getByRole("table")).toBeVisible();
  await look("results");
  await dialog("account", () => press("import.details"));

  await arrive("inspect/");
  await look("inspect");
  await drop({ "package.zip": zipOf(sample) });
  for (const tab of ["overview", "problems", "safety", "files", "compare", "report"]) {
    await showTab(page, say(`inspect.tabs.${tab}`));
    if (tab === "compare") await drop({ "earlier.zip": zipOf(filesWith()) });
    const last = { files: ".view-line", compare: "ins", report: "article" }[tab];
    if (last) await expect(page.locator(last).first()).toBeVisible();
    await look(`inspect-${tab}`);
  }
  await dialog("copy", () => press("inspect.editCopy"));
  await arrive("rules/");
  await look("rules");
  await arrive("nowhere/");
  await look("not-found");
}
