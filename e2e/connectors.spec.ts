import { caseTools, startMcpServer } from "../lib/testing/mcp-servers";
import { connector, filesWith, registrationId, token } from "../lib/testing/packages";
import {
  addConnector,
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
  typeInEditor,
} from "./actions";
import { expect, test as base } from "./studio";

const test = base.extend({
  connectTo: async ({ page, allowedOrigins }, use) => {
    const servers = [];
    await use(async (kind, options) => {
      const server = await startMcpServer(kind, options);
      servers.push(server);
      await openPackage(page);
      await addConnector(page, server.address);
      await saved(page);
      expect(server.seen).toEqual([]);
      allowedOrigins.add(server.origin);
      await click(page, "Test connection");
      return server;
    });
    for (const server of servers) await server.close();
  },
});

test("a paged server's tools are all listed, shown as Cowork treats them, and offered to skills", async ({
  page,
  connectTo,
}) => {
  const server = await connectTo("open", { pageSize: 1 });
  await expect(page.getByText("The server lists 3 tools.")).toBeVisible();
  expect(server.seen).not.toContain("tools/call");
  const tools = page.getByRole("list", { name: "Tools" });
  await expect(tools).toContainText("search_casesRuns without askingfile_documentAsks firstdelete_caseAsks first");
  await tools.getByText("file_document").click();
  await expect(tools).toContainText("allow “File a document”");
  await expect(page.getByRole("figure", { name: "What the agent sees" })).toContainText("direct_attachment_file_paths");
  await expect(page.getByRole("link", { name: "tool-annotations-missing" })).toBeVisible();

  await goToStep(page, "Review");
  await chooseFromMenu(page, "Use a file or tool in step 1", "search_cases");
  await field(page, "Step 2").fill("Call `search_files`.");
  await expect(page.getByRole("main").getByText("names the tool “search_files”, which no connector has")).toBeVisible();
  await showTab(page, "Editor");
  await typeInEditor(page, "\n");
  await page.keyboard.type("`del");
  await expect(page.locator(".suggest-widget")).toContainText("delete_case");
});

for (const [kind, verdict] of [
  ["open", "It works"],
  ["sign-in-by-hand", "It does not offer automatic registration"],
  ["no-cors", "This does not mean that Cowork will fail"],
  ["hidden-session", "This does not mean that Cowork will fail"],
  ["web-page", "This is not an MCP server"],
  ["slow", "It is too slow"],
]) {
  test(`a server that is ${kind} is told apart`, async ({ page, connectTo }) => {
    await connectTo(kind);
    await expect(page.getByText(verdict)).toBeVisible({ timeout: 90_000 });
  });
}

test("a server that offers automatic registration can be set to it", async ({ page, connectTo }) => {
  await connectTo("sign-in-automatic");
  await click(page, "Use automatic registration");
  await expect(field(page, "Automatic registration")).toBeChecked();
});

test("sign-in is set by questions, a secret is never stored, and IT gets a request", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPackage(page);
  await addConnector(page);
  await field(page, "It takes an API key").check();
  await expect(page.getByText("API keys do not work in Cowork yet")).toBeVisible();
  await field(page, "OAuth registration ID").fill(token);
  await expect(page.getByText("so it was not saved")).toBeVisible();
  await expect(field(page, "OAuth registration ID")).toHaveValue("");
  await field(page, "OAuth registration ID").pressSequentially(token);
  await click(page, "Ask IT");
  await expect(field(page, "OAuth registration ID")).toHaveValue("");
  await click(page, "Copy");
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /mcp\.example\.com.*oAuthRedirect.*copilot-cowork/s,
  );
  await page.keyboard.press("Escape");
  await field(page, "OAuth registration ID").fill(registrationId);
  for (const choice of ["Yes, with their own account", "Automatic registration", "IT registers it (OAuth)"])
    await field(page, choice).check();
  expect((await downloadPackage(page)).manifest.agentConnectors[0].toolSource.remoteMcpServer.authorization).toEqual({
    type: "OAuthPluginVault",
    referenceId: registrationId,
  });
});

for (const manifestVersion of ["1.28", "1.29"]) {
  test(`on ${manifestVersion}, a pasted tool list is packaged only if it must be`, async ({ page }) => {
    await openPackage(page, filesWith({ manifest: { manifestVersion, agentConnectors: [connector()] } }));
    await goToStep(page, "Connectors");
    await click(page, "Paste a tool list");
    await pick(page.getByRole("dialog"), { "tools.json": JSON.stringify(caseTools) });
    await page.getByRole("list", { name: "Tools" }).getByText("delete_case").click();
    if (manifestVersion === "1.28") {
      await click(page, "Edit in the tools file");
      await expect(page.getByRole("dialog")).toContainText("only the server can change");
      await field(page, "What it does to data").selectOption("It can delete or overwrite things");
      await click(page, "Save");
    }
    const file = (await downloadPackage(page)).files["tools/legal-cases.json"];
    expect(file && JSON.parse(file).tools[2].annotations.destructiveHint).toBe(manifestVersion === "1.28" || undefined);
  });
}

test("after the download, each route names the real file", async ({ page }) => {
  await openPackage(page, filesWith({ manifest: { "name.short": 'Excel "$(x)" aid' } }));
  const { name } = await downloadPackage(page);
  expect(name).toBe("excel-x-aid-1.0.0.zip");
  await field(page, "A developer’s test").check();
  await expect(page.getByText(`atk install --file-path "${name}" --scope Personal`)).toBeVisible();
  await field(page, "My whole organisation").check();
  await expect(page.getByRole("figure", { name: "Message to the admin" })).toContainText(name);
  await field(page, "The public").check();
  await expect(
    page.getByRole("listitem").filter({ hasText: "no Microsoft product name" }).getByRole("img"),
  ).toHaveAccessibleName("Not met");
});
