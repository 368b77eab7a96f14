import type { AccountEntry } from "../files/notes";
import { isInside } from "../files/paths";
import type { Project } from "../files/project";
import { Refusal } from "../files/refusal";
import { pluginOf } from "../plugin/plugin";
import type { Conversion } from "./convert-plugin";
import { converterFor } from "./converter";
import type { Survey } from "./survey";

/** Converts a drop for the sake of its skills alone, which are to join a plugin that is already open. */
export async function convertForSkills(survey: Survey): Promise<Conversion> {
  const convert = converterFor(survey);
  const packages: Project[] = [];
  const account: AccountEntry[] = [];
  for (const found of survey.plugins) {
    const conversion = await convert(found, {});
    const plugins = conversion.packages.map(pluginOf);
    const unreadable = conversion.packages[0]?.zipFaults.find((fault) => fault.kind === "unreadable");
    if (unreadable) throw new Refusal("document-unreadable", unreadable.name);
    const folders = plugins.flatMap(({ skills }) => skills.map(({ folder }) => folder));
    const inSkill = ({ output = "" }: AccountEntry): boolean => folders.some((folder) => isInside(output, folder));
    packages.push(...conversion.packages);
    for (const entry of conversion.account) {
      if (entry.fate === "leftOut" || inSkill(entry)) account.push(entry);
      else if (entry.kind === "file" || entry.kind === "server")
        account.push({ kind: entry.kind, subject: entry.subject, fate: "leftOut", reasons: [{ why: "onlySkills" }] });
    }
  }
  if (packages.every((project) => pluginOf(project).skills.length === 0)) throw new Refusal("nothing-to-convert");
  return { packages, account: [...account, ...survey.leftovers] };
}
