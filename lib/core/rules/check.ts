import { memoize } from "../files/memoize";
import type { Project } from "../files/project";
import { type Plugin, pluginOf } from "../plugin/plugin";
import { manifestPath } from "../spec/manifest-versions";
import type { KeyPath } from "../syntax/json";
import { checkGroups, type RuleCode, type RuleFinding } from "./catalogue";
import { severities } from "./finding";
import type { FixTools } from "./fix";
import type { Rule } from "./rule";

export interface Report {
  readonly plugin: Plugin;
  readonly ready: boolean;
  /** The gravest first. */
  readonly findings: readonly RuleFinding[];
  /** Rules that could not run, because the manifest cannot be read. */
  readonly skipped: readonly RuleCode[];
}

const checked = Object.values<readonly Rule<RuleCode>[]>(checkGroups).flat();

const findingsBy = memoize(({ code, severity, platformCode, check }: Rule<RuleCode>) =>
  memoize((plugin: Plugin) =>
    check(plugin).map((seen): RuleFinding => ({
      code,
      platformCode,
      ...seen,
      severity: seen.severity ?? severity,
      fixes: seen.fixes ?? [],
    })),
  ),
);

export function runRules(rules: readonly Rule<RuleCode>[], plugin: Plugin): RuleFinding[] {
  return rules.flatMap((rule) => findingsBy(rule)(plugin));
}

/** Runs the rules with pauses between them, after which `check` or `coach` costs nothing and so cannot freeze a page. */
export async function runRulesAhead(project: Project, pause: FixTools["pause"], rules = checked): Promise<void> {
  for (const rule of rules) {
    await pause?.();
    findingsBy(rule)(pluginOf(project));
  }
}

export const check = memoize((project: Project): Report => {
  const plugin = pluginOf(project);
  const findings = oneForEachFault(forThisFormat(runRules(checked, plugin))).sort(
    (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
  );
  return {
    plugin,
    ready: !findings.some(({ severity }) => severity === "error"),
    findings,
    skipped: plugin.manifest ? [] : checked.filter(({ needsManifest }) => needsManifest).map(({ code }) => code),
  };
});

/** Another tool's plugin is named for what it is, not buried under Cowork's rules. */
function forThisFormat(findings: RuleFinding[]): RuleFinding[] {
  const format = findings.find(({ code }) => code === "manifest-missing")?.args?.format;
  // Skills alone may be a package that has lost its manifest.
  if (format === undefined || format === "skills") return findings;
  return findings.filter(({ code }) => /^(manifest-missing$|zip-|secret-|hidden-)/.test(code));
}

/** The more exact account of a manifest value wins: a placeholder, then a rule's error, the schema, a warning. */
function rankOf({ code, severity }: RuleFinding): number {
  return code === "placeholder" ? 0 : code === "manifest-schema" ? 2 : severity === "error" ? 1 : 3;
}

function oneForEachFault(findings: RuleFinding[]): RuleFinding[] {
  const keyOf = (path: KeyPath): string => JSON.stringify(path);
  const pathOf = ({ at, code }: RuleFinding): KeyPath | undefined =>
    at.file === manifestPath && code !== "secret-found" ? at.path : undefined;
  const best = new Map<string, RuleFinding>();
  for (const finding of findings) {
    const path = pathOf(finding);
    const rival = path && best.get(keyOf(path));
    if (path && (!rival || rankOf(finding) < rankOf(rival))) best.set(keyOf(path), finding);
  }
  return findings.filter((finding) => {
    const path = pathOf(finding);
    if (!path) return true;
    const isCovered =
      finding.code === "manifest-schema" &&
      path.some((_, depth) => best.get(keyOf(path.slice(0, depth)))?.coversChildren);
    return best.get(keyOf(path)) === finding && !isCovered;
  });
}
