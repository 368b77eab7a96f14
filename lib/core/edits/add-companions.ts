import { bytesOf, type Content } from "../files/content";
import { baseName, clashKey, folderOf, freePath, isLitter, joinPath, normalPath } from "../files/paths";
import { Refusal } from "../files/refusal";
import type { Skill } from "../plugin/skill";
import { companionFolderFor, companionFolders, isSettingsFile, repairedPath } from "../spec/companion-names";
import { capacity, limits } from "../spec/limits";
import { skillFileName } from "../spec/skill-names";
import { isCompanionNameTaken } from "./companion-edits";
import type { Edit } from "./edit";

export type SkipReason = "litter" | "settings" | "too-large" | "unreadable" | "already-there" | "kept-existing";

export interface Skipped {
  /** The path as it was dropped. */
  readonly source: string;
  readonly reason: SkipReason;
}

export interface Incoming {
  readonly source: string;
  readonly content: Content;
}

export interface Arrival extends Incoming {
  /** Where it lands in the skill. */
  readonly name: string;
  /** Whether Cowork would have refused its name as it was. */
  readonly repaired: boolean;
  /** Whether the skill already has a different file of that name. */
  readonly clashes: boolean;
}

export type ClashChoice = "keep-both" | "replace" | "skip";

/** Decides from name and size alone, so that what is skipped is never read. */
export function screenDrop<File extends { source: string; size: number }>(
  dropped: readonly File[],
): { wanted: File[]; skipped: Skipped[] } {
  const wanted: File[] = [];
  const skipped: Skipped[] = [];
  for (const file of dropped) {
    const reason = skipReasonOf(file.source, file.size);
    if (reason) skipped.push({ source: file.source, reason });
    else wanted.push(file);
  }
  if (wanted.length > capacity.filesPerDrop) throw new Refusal("too-many-dropped");
  return { wanted, skipped };
}

function skipReasonOf(source: string, size: number): SkipReason | undefined {
  if (isLitter(source)) return "litter";
  if (isSettingsFile(source)) return "settings";
  return size > limits.companionBytes ? "too-large" : undefined;
}

/** A file from a `references`, `scripts` or `assets` folder keeps its place; any other goes by its type. */
function destinationOf(source: string): string {
  const segments = normalPath(source).split("/");
  const known = segments.slice(0, -1).findIndex((name) => companionFolders.some((f) => f === name.toLowerCase()));
  if (known < 0) return joinPath(companionFolderFor(source), ...segments);
  return joinPath(segments[known]?.toLowerCase() ?? "", ...segments.slice(known + 1));
}

export async function planArrivals(
  skill: Skill,
  incoming: readonly Incoming[],
): Promise<{ arrivals: Arrival[]; skipped: Skipped[] }> {
  const existing = new Map(skill.companions.map((companion) => [clashKey(companion.name), companion]));
  const claimed = new Set<string>();
  const arrivals: Arrival[] = [];
  const skipped: Skipped[] = [];
  for (const { source, content } of incoming) {
    const wanted = destinationOf(source);
    const isSkillFile = clashKey(baseName(wanted)) === clashKey(skillFileName);
    const safe = repairedPath(isSkillFile ? joinPath(folderOf(wanted), "skill-notes.md") : wanted);
    // Two dropped files can be repaired to one name, and neither may replace the other.
    const name = freePath(safe, (path) => claimed.has(clashKey(path)));
    claimed.add(clashKey(name));
    const present = existing.get(clashKey(name));
    if (present && (await sameBytes(present.content, content))) skipped.push({ source, reason: "already-there" });
    else
      arrivals.push({ source, content, name, repaired: name !== wanted, clashes: isCompanionNameTaken(skill, name) });
  }
  return { arrivals, skipped };
}

export async function sameBytes(a: Content, b: Content): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [first, second] = await Promise.all([bytesOf(a), bytesOf(b)]);
  return first.every((byte, index) => byte === second[index]);
}

export function settleClashes(
  skill: Skill,
  arrivals: readonly Arrival[],
  choice: ClashChoice,
): { arrivals: Arrival[]; skipped: Skipped[] } {
  const claimed = new Set(arrivals.map(({ name }) => clashKey(name)));
  const settled = arrivals.flatMap((arrival) => {
    if (!arrival.clashes) return [arrival];
    if (choice === "skip") return [];
    const present = skill.companions.find(({ name }) => clashKey(name) === clashKey(arrival.name));
    // A replacement takes the old file's exact name, which the instructions may mention.
    if (choice === "replace" && present) return [{ ...arrival, name: present.name }];
    const flat = present ? arrival.name : joinPath(companionFolderFor(arrival.name), baseName(arrival.name));
    const name = freePath(
      flat,
      (path) => claimed.has(clashKey(path)) || skill.companions.some((c) => clashKey(c.name) === clashKey(path)),
    );
    claimed.add(clashKey(name));
    return [{ ...arrival, name }];
  });
  const kept = choice === "skip" ? arrivals.filter(({ clashes }) => clashes) : [];
  return { arrivals: settled, skipped: kept.map(({ source }) => ({ source, reason: "kept-existing" })) };
}

export function addCompanions({ folder }: Skill, arrivals: readonly Arrival[]): Edit[] {
  return arrivals.map(({ name, content }) => ({ op: "write", file: joinPath(folder, name), content }));
}
