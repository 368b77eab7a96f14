import { v5 } from "uuid";
import type { Project } from "../files/project";
import type { Connector } from "../plugin/connector";
import type { Plugin } from "../plugin/plugin";
import type { Skill } from "../plugin/skill";
import { limits } from "../spec/limits";
import { textAt } from "../syntax/json";
import { shortened } from "../syntax/shorten";
import { removeConnectors } from "./connector-edits";
import { applyEdits, type Edit, setManifest } from "./edit";
import { removeSkills } from "./skill-edits";

/** The id that Microsoft's toolkit gives a converted plugin of that name. */
export function idFromName(name: string): string {
  return v5(`openplugin:${name}`, v5.URL);
}

export interface SplitPlan {
  /** What makes the plugin itself the first part, which keeps its id and name. */
  readonly edits: Edit[];
  readonly otherParts: Project[];
}

/** As few plugins as hold all the skills and connectors. Part n's id comes from `<seed>-<n>`. */
export function splitPlugin(plugin: Plugin, seed = textAt(plugin.manifest, ["id"]) ?? ""): SplitPlan {
  const count = Math.max(
    Math.ceil(plugin.skills.length / limits.skills),
    Math.ceil(plugin.connectors.length / limits.connectors),
  );
  const parts = Array.from({ length: count }, (_, part) => ({
    skills: plugin.skills.slice(part * limits.skills, (part + 1) * limits.skills),
    connectors: [] as Connector[],
  }));
  // Two enabled plugins cannot share a connector, so each goes with the skills that name it most.
  for (const connector of plugin.connectors) {
    const withRoom = parts.filter(({ connectors }) => connectors.length < limits.connectors);
    const uses = withRoom.map(({ skills }) => skills.filter((skill) => namesConnector(skill, connector)).length);
    withRoom[uses.indexOf(Math.max(...uses))]?.connectors.push(connector);
  }
  const [edits = [], ...others] = parts.map(({ skills, connectors }): Edit[] => {
    const otherSkills = plugin.skills.filter((skill) => !skills.includes(skill));
    const otherConnectors = plugin.connectors.filter((connector) => !connectors.includes(connector));
    return [
      ...removeSkills(plugin, otherSkills),
      ...removeConnectors(
        plugin,
        otherConnectors.map(({ index }) => index),
      ),
    ];
  });
  const otherParts = others.map((kept, index) =>
    applyEdits(plugin.project, [...kept, ...numbered(plugin, seed, index + 2)]),
  );
  return { edits, otherParts };
}

export function namesConnector({ document }: Skill, { title }: Pick<Connector, "title">): boolean {
  return document?.text.toLowerCase().includes(title.toLowerCase()) ?? false;
}

function numbered({ manifest }: Plugin, seed: string, number: number): Edit[] {
  const suffix = ` ${number}`;
  const names = (
    [
      ["short", limits.shortName],
      ["full", limits.fullName],
    ] as const
  ).flatMap(([key, limit]) => {
    const name = textAt(manifest, ["name", key]);
    return name === undefined ? [] : [setManifest(["name", key], shortened(name, limit - suffix.length) + suffix)];
  });
  return [setManifest(["id"], idFromName(`${seed}-${number}`)), ...names];
}
