import { isCompanionNameTaken, renameCompanion } from "../edits/companion-edits";
import type { Edit } from "../edits/edit";
import { clashKey, freePath } from "../files/paths";
import type { ZipFault } from "../files/project";
import { parsedFiles, type Plugin, skillHolding } from "../plugin/plugin";
import { type Fix, reviewedFix, safeFix } from "./fix";
import { packageRule } from "./rule";

function faultsOf<Kind extends ZipFault["kind"]>({ project }: Plugin, kind: Kind): Extract<ZipFault, { kind: Kind }>[] {
  return project.zipFaults.filter((fault): fault is Extract<ZipFault, { kind: Kind }> => fault.kind === kind);
}

// The tree was read without these faults, so a fix has only to accept it.
const settle = (...faults: ZipFault[]): Edit[] => faults.map((fault) => ({ op: "settle", fault }));

// A password or an unusual method covers the whole zip as a rule, so each cause is one finding.
const zipEntryUnreadable = packageRule({
  code: "zip-entry-unreadable",
  severity: "error",
  basis: ["ours"],
  check: (plugin) =>
    (["encrypted", "method", "damaged"] as const).map((cause) => {
      const faults = faultsOf(plugin, "unreadable").filter((fault) => fault.cause === cause);
      return (
        faults[0] && {
          at: { file: faults[0].name },
          variant: cause,
          args: { name: faults[0].name, others: faults.length - 1 },
          fixes: [reviewedFix("leaveOut", () => faults.flatMap((fault) => settle(fault)))],
        }
      );
    }),
});

const zipWrapperFolder = packageRule({
  code: "zip-wrapper-folder",
  severity: "error",
  basis: ["doc", "field"],
  check: (plugin) =>
    faultsOf(plugin, "wrapper").map((fault) => ({
      at: {},
      args: { name: fault.folder },
      fixes: [safeFix("liftFolder", () => settle(fault))],
    })),
});

const zipBackslash = packageRule({
  code: "zip-backslash",
  severity: "error",
  basis: ["field"],
  reportedAs: ["contains an unsafe file path"],
  check: (plugin) =>
    faultsOf(plugin, "backslash").map((fault) => ({
      at: {},
      args: { name: fault.example, count: fault.count },
      fixes: [safeFix("useSlashes", () => settle(fault))],
    })),
});

const zipUnsafePath = packageRule({
  code: "zip-unsafe-path",
  severity: "error",
  basis: ["doc"],
  reportedAs: ["contains an unsafe file path"],
  check: (plugin) =>
    faultsOf(plugin, "unsafe").map((fault) => ({
      at: { file: fault.name },
      variant: fault.link ? "link" : "path",
      args: { name: fault.name },
      fixes: [reviewedFix("leaveOut", () => settle(fault))],
    })),
});

const zipDuplicateEntry = packageRule({
  code: "zip-duplicate-entry",
  severity: "error",
  basis: ["ours"],
  check: (plugin) =>
    faultsOf(plugin, "duplicate").map((fault) => ({
      at: { file: fault.name },
      args: { name: fault.name, count: fault.others.length + 1 },
      fixes: [undefined, ...fault.others.slice(0, 4)].map((content, index) => {
        const choose: Edit[] = content ? [{ op: "write", file: fault.name, content }] : [];
        return reviewedFix("keepCopy", () => [...choose, ...settle(fault)], { number: index + 1 });
      }),
    })),
});

const zipNameClash = packageRule({
  code: "zip-name-clash",
  severity: "warning",
  basis: ["ours"],
  check: (plugin) => {
    // The files that Cowork parses come first, so that it is the other one that is renamed.
    const firsts = new Map([...parsedFiles(plugin).keys()].map((path) => [clashKey(path), path]));
    return [...plugin.files.keys()].map((path) => {
      const first = firsts.get(clashKey(path)) ?? path;
      firsts.set(clashKey(path), first);
      return (
        first !== path && { at: { file: path }, args: { name: path, other: first }, fixes: [renameApart(plugin, path)] }
      );
    });
  },
});

function renameApart(plugin: Plugin, path: string): Fix {
  return reviewedFix("rename", () => {
    const skill = skillHolding(plugin, path);
    const companion = skill?.companions.find((candidate) => candidate.path === path);
    if (skill && companion) {
      const name = freePath(companion.name, (candidate) => isCompanionNameTaken(skill, candidate));
      return renameCompanion(plugin, skill, companion, name);
    }
    const taken = new Set([...plugin.files.keys()].map(clashKey));
    return [{ op: "move", from: path, to: freePath(path, (candidate) => taken.has(clashKey(candidate))) }];
  });
}

export const archiveRules = [
  zipEntryUnreadable,
  zipWrapperFolder,
  zipBackslash,
  zipUnsafePath,
  zipDuplicateEntry,
  zipNameClash,
];
