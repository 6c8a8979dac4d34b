import type { Config, Prompt } from "@checkrein/contracts";
import type { PRD_RULE_IDS } from "../levels.js";
import { levelOf } from "../settings.js";

const TITLES: Record<(typeof PRD_RULE_IDS)[number], string> = {
  "prd/owner": "Not your PRD file",
  "prd/shell-write": "PRD file changed from the shell",
  "prd/router": "The PRD router cannot be read",
  "prd/self-validation": "Only the lead validates",
  "prd/unfinished": "Unfinished sub-tasks",
  "prd/cross-check": "Validated with no report",
};

export interface Refusal {
  rule: keyof typeof TITLES;
  reason: string;
  actions: string[];
}

/** Undefined if the project has switched the rule off. */
export function promptFor({ rule, reason, actions }: Refusal, config: Config): Prompt | undefined {
  const kind = levelOf(config, rule, "block");
  return kind === "off" ? undefined : { kind, ruleId: rule, title: `${TITLES[rule]} (${rule})`, reason, actions };
}
