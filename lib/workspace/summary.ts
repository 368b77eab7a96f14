import { pictureBlobOf } from "../core/files/content";
import type { Project } from "../core/files/project";
import { check } from "../core/rules/check";
import { textAt } from "../core/syntax/json";
import type { Summary } from "./storage";

export function summaryOf(project: Project): Summary {
  const { plugin, ready } = check(project);
  const icon = pictureBlobOf(plugin.icons.color.content);
  return {
    name: plugin.name.slice(0, 200),
    description: textAt(plugin.manifest, ["description", "short"])?.slice(0, 200) ?? "",
    skills: plugin.skills.length,
    connectors: plugin.connectors.length,
    ready,
    icon: icon && icon.size < 200_000 ? icon : undefined,
  };
}
