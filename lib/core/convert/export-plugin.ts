import { type Content, type FileTree, textContent } from "../files/content";
import { baseName, joinPath } from "../files/paths";
import { Refusal } from "../files/refusal";
import { connectorValue } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import type { Skill } from "../plugin/skill";
import { iconKinds } from "../spec/limits";
import { manifestPath } from "../spec/manifest-versions";
import { nameFromTitle, skillFileName, skillsFolder } from "../spec/skill-names";
import { printJson } from "../syntax/edit-json";
import { type Json, textAt } from "../syntax/json";
import { keepsakeFolder, keepsakeManifest, toolkitExtension, toolkitKey } from "./export-block";

const layouts = {
  "claude-plugin": { manifest: ".claude-plugin/plugin.json", servers: ".mcp.json" },
  "cursor-plugin": { manifest: ".cursor-plugin/plugin.json", servers: ".mcp.json" },
  "open-plugin": { manifest: ".plugin/plugin.json", servers: ".mcp.json" },
  "agent-plugins": { manifest: "plugin.json", servers: "mcp.json" },
};

export type ExportFormat = keyof typeof layouts;
export const exportFormats = Object.keys(layouts) as ExportFormat[];

const agentPluginsSchema = (file: string): string => `https://agent-plugins.org/schemas/1.0.0/${file}.schema.json`;

/** Leaves out what is undefined, and any text that is blank. */
const jsonFile = (value: object): Content =>
  textContent(
    printJson(JSON.parse(JSON.stringify(value, (_key, child: unknown) => (child === "" ? undefined : child))) as Json),
  );

/** The plugin in another tool's layout, with all that importing it again needs. */
export function exportPlugin(plugin: Plugin, format: ExportFormat): FileTree {
  const { manifest, manifestFile, skills, icons } = plugin;
  if (!manifest || !manifestFile.content) throw new Refusal("source-broken", manifestPath);
  const layout = layouts[format];
  const isAgentPlugins = format === "agent-plugins";
  const text = (...path: string[]): string | undefined => textAt(manifest, path);
  const remote = plugin.connectors
    .filter(({ isRemote }) => isRemote)
    .map((connector) => ({ ...connector, id: connector.id ?? `connector-${connector.index + 1}` }));

  const { manifestVersion, id, accentColor, developer, name, description } = manifest;
  const recorded = remote.map((connector) => {
    const [displayName, about, authorization] = (["name", "description", "authorization"] as const).map((field) =>
      connectorValue(connector, field),
    );
    return [connector.id, { displayName, description: about, authorization }] as const;
  });
  const block = {
    manifestVersion,
    id,
    accentColor,
    developer,
    name,
    description,
    agentConnectors: remote.length > 0 ? Object.fromEntries(recorded) : undefined,
  };
  const listing = {
    $schema: isAgentPlugins ? agentPluginsSchema("plugin") : undefined,
    name: nameFromTitle(plugin.name) || nameFromTitle(`plugin ${text("id")?.slice(0, 8) ?? ""}`),
    displayName: format === "cursor-plugin" ? plugin.name : undefined,
    version: text("version"),
    description: text("description", "full"),
    author: { name: text("developer", "name"), url: text("developer", "websiteUrl") },
    homepage: text("developer", "websiteUrl"),
    // Cursor looks for mcp.json, which Microsoft's toolkit ignores. Naming the file satisfies both.
    ...(format === "cursor-plugin" && {
      logo: "color.png",
      mcpServers: remote.length > 0 ? `./${layout.servers}` : undefined,
    }),
    ...(isAgentPlugins ? { extensions: { [toolkitExtension]: block } } : { [toolkitKey]: block }),
  };

  const files = new Map<string, Content>([
    [layout.manifest, jsonFile(listing)],
    [keepsakeManifest, manifestFile.content],
  ]);
  if (remote.length > 0) {
    const type = isAgentPlugins ? "streamable-http" : "http";
    const mcpServers = Object.fromEntries(remote.map((connector) => [connector.id, { type, url: connector.address }]));
    files.set(
      layout.servers,
      jsonFile({ $schema: isAgentPlugins ? agentPluginsSchema("mcp") : undefined, mcpServers }),
    );
  }
  const placed = new Set([manifestPath]);
  for (const skill of skills) {
    for (const [path, content] of exportSkill(skill, joinPath(skillsFolder, baseName(skill.folder))))
      files.set(path, content);
    for (const path of [skill.file, ...skill.companions.map((companion) => companion.path)]) placed.add(path);
  }
  for (const kind of iconKinds) {
    const { path = "", content } = icons[kind];
    if (content) files.set(`${kind}.png`, content);
    placed.add(path);
  }
  for (const [path, content] of plugin.files) if (!placed.has(path)) files.set(joinPath(keepsakeFolder, path), content);
  return files;
}

/** Cowork's skill upload wants SKILL.md at the root of the zip, and Claude's wants it in a folder. */
export function exportSkill({ content, companions }: Skill, folder = ""): FileTree {
  return new Map([
    ...(content ? [[joinPath(folder, skillFileName), content] as const] : []),
    ...companions.map((companion) => [joinPath(folder, companion.name), companion.content] as const),
  ]);
}
