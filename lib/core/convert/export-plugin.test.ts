import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOfTree, converted } from "../../testing/conversions";
import { textOf } from "../../testing/findings";
import { caseTools } from "../../testing/mcp-servers";
import {
  connector,
  filesWith,
  manifestWith,
  noise,
  packageWith,
  png,
  publisher,
  registrationId,
  skillText,
  treeOf,
  withSkills,
} from "../../testing/packages";
import { pluginOf } from "../plugin/plugin";
import { exportFormats, exportPlugin } from "./export-plugin";

const authorizations = [undefined, { type: "None" }, { type: "OAuthPluginVault", referenceId: registrationId }];

const packages = fc
  .record({
    manifestVersion: fc.constantFrom("1.28", "1.29", "1.30", "devPreview"),
    name: fc.constantFrom("Contract helper", "Løn og ferie", "契約"),
    skills: fc.shuffledSubarray(["zeta", "alpha", "review"]),
    signIns: fc.array(fc.constantFrom(...authorizations), { maxLength: 3 }),
    hasExtras: fc.boolean(),
  })
  .filter(({ skills, signIns }) => skills.length + signIns.length > 0)
  .map(({ manifestVersion, name, skills, signIns, hasExtras }) => {
    const hasTools = manifestVersion === "1.28" && signIns.length > 0;
    const { manifest, files } = withSkills(skills, (skill) =>
      skillText({ name: skill }).replaceAll("\n", hasExtras ? "\r\n" : "\n"),
    );
    const agentConnectors = signIns.map((authorization, index) =>
      connector(
        { authorization, ...(hasTools && { mcpToolDescription: { file: "tools/cases.json" } }) },
        { id: `cases-${9 - index}` },
      ),
    );
    return filesWith({
      manifest: {
        manifestVersion,
        "name.short": name,
        agentSkills: skills.length > 0 ? manifest.agentSkills : undefined,
        agentConnectors: signIns.length > 0 ? agentConnectors : undefined,
        ...(hasExtras && { validDomains: ["example.com"], "icons.color": "art/big.png" }),
      },
      files: {
        ...files,
        ...(hasTools && { "tools/cases.json": JSON.stringify({ tools: caseTools }) }),
        ...(hasExtras && {
          "color.png": undefined,
          "art/big.png": png(192),
          ...(skills[0] && { [`skills/${skills[0]}/assets/a.pdf`]: noise(99) }),
        }),
      },
    });
  });

test("out and back in gives the same package, byte for byte, and asks nothing", () =>
  fc.assert(
    fc.asyncProperty(packages, fc.constantFrom(...exportFormats), async (files, format) => {
      const original = { files: treeOf(files), zipFaults: [] };
      const { project } = await converted(await bytesOfTree(exportPlugin(pluginOf(original), format)), {});
      expect(textOf(project, "manifest.json")).toBe(files["manifest.json"]);
      expect(await bytesOfTree(project.files)).toEqual(await bytesOfTree(original.files));
    }),
    { numRuns: 80 },
  ));

test("what another tool changes in an export comes back too", async () => {
  const files = await bytesOfTree(
    exportPlugin(pluginOf(packageWith({ manifest: { agentConnectors: [connector()] } })), "claude-plugin"),
  );
  const changed = {
    ...files,
    ".mcp.json": String(files[".mcp.json"]).replace("mcp.example", "new.example"),
    "skills/more/SKILL.md": skillText({ name: "more" }),
  };
  const { plugin } = await converted(changed, {});
  expect([plugin.skills.map(({ name }) => name), plugin.connectors[0].address]).toEqual([
    ["review", "more"],
    "https://new.example.com/mcp",
  ]);
});

test("Cursor's export names the MCP file that Microsoft's toolkit reads", () => {
  const files = exportPlugin(pluginOf(packageWith({ manifest: { agentConnectors: [connector()] } })), "cursor-plugin");
  expect(JSON.parse(files.get(".cursor-plugin/plugin.json").text)).toMatchObject({
    mcpServers: "./.mcp.json",
    "x-microsoft-365-agents-toolkit": {
      id: manifestWith().id,
      developer: publisher,
      agentConnectors: { "legal-cases": { authorization: { type: "None" } } },
    },
  });
  expect(JSON.parse(files.get(".mcp.json").text)).toEqual({
    mcpServers: { "legal-cases": { type: "http", url: "https://mcp.example.com/mcp" } },
  });
});
