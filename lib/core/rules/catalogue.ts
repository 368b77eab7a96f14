import { archiveRules } from "./archive-rules";
import { companionRules } from "./companion-rules";
import { connectorRules } from "./connector-rules";
import type { Finding } from "./finding";
import { iconRules } from "./icon-rules";
import { manifestRules } from "./manifest-rules";
import { packageRules } from "./package-rules";
import { placeholder } from "./placeholder-rule";
import type { Rule } from "./rule";
import { manifestSchema } from "./schema-rule";
import { skillBodyRules } from "./skill-body-rules";
import { skillEntryRules } from "./skill-entry-rules";
import { skillHeaderRules } from "./skill-header-rules";
import { textRules } from "./text-rules";
import { toolRules } from "./tool-rules";

/** Every rule. "Fix all" follows this order, so what makes a file readable comes before what reads it. */
export const ruleGroups = {
  archive: [...archiveRules, ...packageRules, ...textRules],
  manifest: [...manifestRules, placeholder, manifestSchema, ...iconRules],
  skills: [...skillEntryRules, ...skillHeaderRules, ...skillBodyRules],
  companions: companionRules,
  connectors: [...connectorRules, ...toolRules],
};

export type RuleGroup = keyof typeof ruleGroups;
export type RuleCode = (typeof ruleGroups)[RuleGroup][number]["code"];
export type RuleFinding = Finding<RuleCode>;

export const catalogue: readonly Rule<RuleCode>[] = Object.values<readonly Rule<RuleCode>[]>(ruleGroups).flat();
