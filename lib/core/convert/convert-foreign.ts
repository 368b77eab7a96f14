import { type Edit, setManifest } from "../edits/edit";
import { setIcon, setIcons, setManifestVersion } from "../edits/manifest-edits";
import { newProject } from "../edits/new-project";
import { namesConnector } from "../edits/split-plugin";
import { pictureOf } from "../files/content";
import { baseName, joinPath } from "../files/paths";
import { iconsFromPicture } from "../pictures/icons-from-picture";
import { pixelsOf } from "../pictures/read-pixels";
import { standInIcon } from "../pictures/stand-in-icons";
import { type Plugin, pluginOf } from "../plugin/plugin";
import { listedFolder } from "../plugin/skill";
import type { FixTools } from "../rules/fix";
import { iconKinds } from "../spec/limits";
import { isManifestVersion, manifestPath } from "../spec/manifest-versions";
import { type Json, listAt, textAt, valueAt } from "../syntax/json";
import type { Answers } from "./answers";
import { listingEdits } from "./convert-listing";
import { convertServers } from "./convert-servers";
import { convertSkills } from "./convert-skills";
import { type DropIndex, resolved } from "./drop-index";
import { exportBlockOf, keepsakeFolder, keepsakeManifest } from "./export-block";
import type { FoundPlugin } from "./found-plugin";
import type { Workbench } from "./workbench";

export function isOwnExport(drop: DropIndex, { root, listing }: FoundPlugin): boolean {
  return exportBlockOf(listing) !== undefined && drop.object(joinPath(root, keepsakeManifest)) !== undefined;
}

/** Builds a Cowork package from another tool's plugin, or from skills alone. */
export async function convertForeign(
  bench: Workbench,
  drop: DropIndex,
  found: FoundPlugin,
  answers: Answers,
  tools: FixTools,
): Promise<void> {
  const plugin = (): Plugin => pluginOf(bench.project);
  const comesBack = isOwnExport(drop, found);
  if (comesBack) takeKeepsakes(bench, drop, found);
  else bench.project = newProject("");
  const earlier = plugin().manifest;

  const folders = await convertSkills(
    bench,
    drop,
    found,
    answers.skills,
    comesBack ? plugin().skills.map(({ folder }) => folder) : undefined,
  );
  const { connectors, entries } = convertServers(found, answers, listAt(earlier, ["agentConnectors"]));
  // A connector without a remote server has no place in an MCP file, so only the keepsake holds it.
  const unexported = listAt(earlier, ["agentConnectors"]).filter(
    (entry) => !valueAt(entry, ["toolSource", "remoteMcpServer"]),
  );
  const lists = {
    agentSkills: inEarlierOrder(
      folders.map((folder) => ({ folder: `./${folder}` })),
      listAt(earlier, ["agentSkills"]),
      listedFolder,
      true,
    ),
    agentConnectors: inEarlierOrder(
      [...connectors, ...unexported],
      listAt(earlier, ["agentConnectors"]),
      (entry) => textAt(entry, ["id"]),
      false,
    ),
  };
  bench.apply(
    Object.entries(lists).flatMap(([key, list]): Edit[] =>
      list.length + listAt(earlier, [key]).length > 0 ? [setManifest([key], list)] : [],
    ),
  );
  bench.apply(
    listingEdits(found, answers, (plugin().skills[0]?.description ?? found.servers[0]?.description)?.trim() ?? ""),
  );
  const version = textAt(exportBlockOf(found.listing), ["manifestVersion"]);
  if (isManifestVersion(version) && version !== plugin().manifest?.manifestVersion)
    bench.apply(setManifestVersion(plugin(), version));
  await convertIcons(bench, drop, found, tools, comesBack);

  for (const entry of entries) {
    const callers =
      entry.fate === "leftOut"
        ? plugin().skills.filter((skill) => namesConnector(skill, { title: entry.subject }))
        : [];
    const flag =
      callers.length > 0
        ? [{ why: "server.calledBy", args: { name: callers.map(({ title }) => title).join(", ") } }]
        : [];
    bench.remarks.push({ ...entry, reasons: [...entry.reasons, ...flag] });
  }
  for (const [paths, why] of [
    [found.manifestFiles, "becameManifest"],
    [found.serverFiles, "becameConnectors"],
  ] as const) {
    for (const path of paths) {
      if (drop.object(path)) bench.absorb(path, manifestPath, { why });
      else bench.explain(path, { why: "brokenJson" });
    }
  }
  const [main] = found.manifestFiles;
  if (main !== undefined && drop.object(main) && !comesBack) bench.trace(manifestPath, main);
  for (const key of ["hooks", "lspServers", "userConfig"].filter((name) => typeof found.listing[name] === "object")) {
    bench.remarks.push({ kind: "setting", subject: key, fate: "leftOut", reasons: [{ why: "noPlace" }] });
  }
}

/** An export keeps the package's manifest, icons and other files, which are then the starting point. */
function takeKeepsakes(bench: Workbench, drop: DropIndex, { root }: FoundPlugin): void {
  const folder = joinPath(root, keepsakeFolder);
  const isManifest = (source: string): boolean => source === joinPath(root, keepsakeManifest);
  bench.take(
    drop
      .under(folder)
      .map((source) => ({ source, output: isManifest(source) ? manifestPath : source.slice(folder.length + 1) })),
  );
}

/** Entries that were in the earlier list keep their place in it, and optionally their spelling. */
function inEarlierOrder(
  list: Json[],
  earlier: Json[],
  keyOf: (entry: Json) => string | undefined,
  keepsEarlier: boolean,
): Json[] {
  const places = new Map(earlier.map((entry, index) => [keyOf(entry), index]));
  const placeOf = (entry: Json): number => places.get(keyOf(entry)) ?? earlier.length;
  return list
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((entry) => (keepsEarlier ? (earlier[placeOf(entry)] ?? entry) : entry));
}

async function convertIcons(
  bench: Workbench,
  drop: DropIndex,
  { root, listing }: FoundPlugin,
  tools: FixTools,
  comesBack: boolean,
): Promise<void> {
  const plugin = (): Plugin => pluginOf(bench.project);
  const rootIcons = iconKinds.flatMap((kind) => {
    const source = joinPath(root, `${kind}.png`);
    const content = drop.files.get(source);
    return content && pictureOf(content)?.format === "png" ? [{ kind, source, content }] : [];
  });
  if (!comesBack && rootIcons.length < iconKinds.length) {
    const source =
      rootIcons[0]?.source ?? resolved(root, textAt(listing, ["logo"]) ?? textAt(listing, ["interface", "logo"]) ?? "");
    const logo = drop.files.get(source);
    const icons =
      logo &&
      (await pixelsOf(logo, tools.decodePicture)
        .then(iconsFromPicture)
        .catch(() => undefined));
    bench.apply(
      icons
        ? setIcons(plugin(), icons)
        : setIcon(plugin(), "color", standInIcon("color", textAt(plugin().manifest, ["accentColor"]))),
    );
    if (icons && rootIcons.length === 0) bench.absorb(source, "color.png", { why: "becameIcons" });
    if (!icons)
      bench.remarks.push({
        kind: "setting",
        subject: logo ? baseName(source) : "icons",
        fate: "changed",
        reasons: [{ why: logo ? "logoUnreadable" : "iconsGenerated" }],
      });
  }
  for (const { kind, source, content } of rootIcons) {
    bench.apply(setIcon(plugin(), kind, content));
    bench.trace(plugin().icons[kind].path ?? "", source);
  }
}
