import { booster } from "./booster.js";
import { contradiction } from "./contradiction.js";
import { dated } from "./dated.js";
import { repeat } from "./repeat.js";
import { ritual } from "./ritual.js";
import type { Rule } from "./rule.js";
import { scaffold } from "./scaffold.js";

export const RULE_IDS = ["booster", "ritual", "scaffold", "dated", "contradiction", "repeat"] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const RULES: Record<RuleId, Rule> = { booster, ritual, scaffold, dated, contradiction, repeat };

/** What to write instead of what a rule found. */
export function adviceFor(rule: RuleId): string {
  return RULES[rule].advice;
}
