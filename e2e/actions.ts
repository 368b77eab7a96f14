import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import JSZip from "jszip";
import { filesWith } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import { isValidByAjv } from "../lib/testing/schema-oracle";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true });
export const click = (within, name) => button(within, name).click();
export const showTab = (page, name) => page.getByRole("tab", { name }).click();
/** A skill comes before a step of the same name. */
export const goToStep = (page, name) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name, exact: true }).first().click();
export const saved = (page) => expect(page.getByRole("banner").getByText("Saved", { exact: true })).toBeVisible();
export const verdictIs = (page, verdict) => expect(button(page.getByRole("banner"), verdict)).toBeVisible();

export async function chooseFromMenu(page, menu, item) {
  await click(page, menu);
  await page.getByRole("menuitem", { name: item }).click();
}

/** `files` maps names to texts or bytes. */
export async function pick(within, files) {
  const chooser = (within.page?.() ?? within).waitForEvent("filechooser");
  await within.getByRole("button", { name: /^Choose (a file|files|a picture)$/ }).click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}

/** Until the page's script has started, a click does nothing. */
export async function visit(page, address = "./") {
  await page.goto(address);
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main") ?? {}).some((key) => key.startsWith("__reactProps")),
  );
}

export async function openPackage(page, files = filesWith()) {
  await visit(page);
  await pick(page, { "package.zip": zipOf(files) });
  await saved(page);
}

export async function inspect(page, files = filesWith(), name = "package.zip") {
  await visit(page, "inspect/");
  await pick(page, { [name]: zipOf(files) });
  await expect(page.getByRole("tab", { name: "Safety" })).toBeVisible();
}

export async function fillPublisher(page) {
  const values = {
    "Publisher name": "Legal team",
    Website: " example.com ",
    "Privacy statement": "example.com/privacy",
    "Terms of use": "https://example.com/terms",
  };
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

export async function startPlugin(page) {
  await visit(page);
  await click(page, "Start a plugin");
  await field(page, "Plugin name").fill("Contract helper");
  await field(page, "Short description").fill("Reviews contracts");
  await field(page, "Full description").fill("Reviews contracts against our playbook.");
  await fillPublisher(page);
}

export async function addSkill(page, title) {
  await goToStep(page, "Skills");
  await click(page, "Add a skill");
  await field(page, "Title").fill(title);
  await click(page, "Add skill");
  await field(page, "What it does").fill("Reviews a contract for risky clauses.");
}

export async function addConnector(page, address = "mcp.example.com/mcp") {
  await goToStep(page, "Connectors");
  await click(page, "Add a connector");
  await field(page.getByRole("dialog"), "Name").fill("Cases");
  await field(page.getByRole("dialog"), "Web address").fill(address);
  await click(page, "Add connector");
}

export async function typeInEditor(page, text) {
  await page.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function unzipped(bytes) {
  const { files } = await JSZip.loadAsync(bytes, { checkCRC32: true });
  return Object.fromEntries(
    await Promise.all(Object.values(files).map(async (file) => [file.name, await file.async("nodebuffer")])),
  );
}

/** Downloads the package, and holds it to Microsoft's schema with a validator that the studio does not use. */
export async function downloadPackage(page, start = () => click(page, "Download package")) {
  const { name, bytes } = await downloaded(page, start);
  const files = await unzipped(bytes);
  const manifest = JSON.parse(files["manifest.json"]);
  expect(isValidByAjv(manifest)).toBe(true);
  return { name, bytes, files, manifest };
}

export const asBuffers = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
