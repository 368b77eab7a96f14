import { claudePlugin, within } from "../lib/testing/layouts";
import { connector, filesWith, publisher, registrationId, token } from "../lib/testing/packages";
import { zipOf } from "../lib/testing/raw-zip";
import { isValidByAjv } from "../lib/testing/schema-oracle";
import { writeFolder } from "../lib/testing/write-folder";
import {
  asBuffers,
  chooseFromMenu,
  click,
  downloaded,
  downloadPackage,
  field,
  fillPublisher,
  goToStep,
  openPackage,
  pick,
  saved,
  unzipped,
  visit,
} from "./actions";
import { expect, test } from "./studio";

const keyed = { type: "http", url: "https://mcp.example.com/mcp", headers: { Authorization: `Bearer ${token}` } };

test("a Claude plugin is converted, with an account that stays with the project", async ({ page }) => {
  await visit(page);
  await pick(page, {
    "plugin.zip": zipOf(
      claudePlugin({
        "hooks/hooks.json": "{}",
        "commands/sum-up.md": "Sum up $ARGUMENTS.",
        ".mcp.json": JSON.stringify({ cases: keyed }),
      }),
    ),
  });
  await fillPublisher(page);
  await field(page, "Sign-in for “cases”").selectOption("OAuth sign-in");
  await field(page, "OAuth registration ID").fill(registrationId);
  await click(page, "Convert");
  await expect(page.getByRole("list", { name: "Left out (1)" })).toContainText("Cowork has no hooks");
  await click(page, "Open in the builder");
  await saved(page);
  await page.reload();
  await chooseFromMenu(page, "More actions", "What the conversion did");
  await expect(page.getByRole("dialog")).toContainText("The command became the skill “sum-up”");
  await page.keyboard.press("Escape");
  const { manifest, files } = await downloadPackage(page);
  expect(manifest).toMatchObject({ id: "b2516a47-8b37-5dd1-8800-330511a66cdf", developer: publisher });
  expect(manifest.agentConnectors[0].toolSource.remoteMcpServer.authorization.referenceId).toBe(registrationId);
  expect(Object.values(files).join()).not.toContain(token);
});

test("a marketplace folder gives one table, and all that are ready in one download", async ({
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath("market");
  writeFolder(
    folder,
    Object.assign({}, ...["alpha", "beta", "gamma"].map((name) => within(name, claudePlugin({}, { name })))),
  );
  await visit(page);
  const chooser = page.waitForEvent("filechooser");
  await click(page, "Choose a folder");
  await (await chooser).setFiles(folder);
  await page.getByRole("checkbox", { name: "Gamma" }).uncheck();
  await fillPublisher(page);
  await click(page, "Convert 2 plugins");
  await expect(page.getByText("The skill “review”: Alpha, Beta")).toBeVisible();
  const zips = await unzipped((await downloaded(page, () => click(page, "Download all that are ready (2)"))).bytes);
  expect(Object.keys(zips)).toEqual(["alpha.zip", "beta.zip"]);
  expect(isValidByAjv(JSON.parse((await unzipped(zips["beta.zip"]))["manifest.json"]))).toBe(true);

  const opened = context.waitForEvent("page");
  await click(page.getByRole("row", { name: "Beta" }), "Open in the builder");
  await expect(field(await opened, "Plugin name")).toHaveValue("Beta");
});

test("an export comes back as the same package", async ({ page }) => {
  const files = filesWith({ manifest: { agentConnectors: [connector({ authorization: undefined })] } });
  await openPackage(page, files);
  await chooseFromMenu(page, "More actions", "Export for another tool");
  await field(page, "Cursor plugin").check();
  const { name, bytes } = await downloaded(page, () => click(page, "Export"));
  await visit(page);
  await pick(page, { [name]: bytes });
  await expect(field(page, "Privacy statement")).toHaveValue(publisher.privacyUrl);
  await expect(page.getByRole("main").getByRole("combobox")).toHaveCount(0);
  await click(page, "Convert");
  expect((await downloadPackage(page)).files).toEqual(asBuffers(files));
});

test("a skill goes out alone, and can be dropped into an open project", async ({ page }) => {
  await openPackage(page);
  await goToStep(page, "Skills");
  const exported = (tool) =>
    downloaded(page, () => chooseFromMenu(page, "Actions for “Review”", `Download alone, for ${tool}`));
  const [forCowork, forClaude] = [await exported("Cowork"), await exported("Claude")];
  expect([Object.keys(await unzipped(forCowork.bytes)), Object.keys(await unzipped(forClaude.bytes))]).toEqual([
    ["SKILL.md"],
    ["review/SKILL.md"],
  ]);
  await pick(page, { "review.skill": forClaude.bytes });
  await click(page, "Add skill");
  await expect(page.getByRole("heading", { name: "Review 2" })).toBeVisible();
  expect((await downloadPackage(page)).manifest.agentSkills).toHaveLength(2);
});
