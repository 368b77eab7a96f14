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
import { listingAdvice, skillAdvice } from "./skill-advice";
import { skillBodyRules } from "./skill-body-rules";
import { skillEntryRules } from "./skill-entry-rules";
import { skillHeaderRules } from "./skill-header-rules";
import { skillToolUnknown } from "./skill-tool-rule";
import { textRules } from "./text-rules";
import { connectorAdvice } from "./tool-advice";
import { toolRules } from "./tool-rules";

/** The rules behind a verdict. "Fix all" follows this order, so what makes a file readable comes before what reads it. */
export const checkGroups = {
  archive: [...archiveRules, ...packageRules, ...textRules],
  manifest: [...manifestRules, placeholder, manifestSchema, ...iconRules],
  skills: [...skillEntryRules, ...skillHeaderRules, ...skillBodyRules, skillToolUnknown],
  companions: companionRules,
  connectors: [...connectorRules, ...toolRules],
};

/** Coaching, which the builder shows and `check` leaves out. */
export const adviceGroups = { writing: [...skillAdvice, ...listingAdvice], toolDesign: connectorAdvice };

export const ruleGroups = { ...checkGroups, ...adviceGroups };

export type RuleGroup = keyof typeof ruleGroups;
export type RuleCode = (typeof ruleGroups)[RuleGroup][number]["code"];
export type RuleFinding = Finding<RuleCode>;

export const catalogue: readonly Rule<RuleCode>[] = Object.values<readonly Rule<RuleCode>[]>(ruleGroups).flat();
