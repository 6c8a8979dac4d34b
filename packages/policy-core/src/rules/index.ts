import type { RuleInfo } from "../types.js";
import { cloudRules } from "./cloud.js";
import { credentialRules } from "./credentials.js";
import { databaseRules } from "./database.js";
import { diskRules } from "./disk.js";
import { catastropheRules, deleteRules } from "./filesystem.js";
import { gitRules } from "./git.js";
import { hookRules } from "./hooks.js";
import { installRules } from "./install.js";
import { privilegeRules } from "./privilege.js";
import { configRule, protectedRules } from "./protected.js";
import type { Rule } from "./rule.js";
import { shellRules } from "./shell.js";

/** Of two equally strong rules the earlier is reported. The config is first, so that no yes covers it unawares. */
export const BUILT_IN_RULES: readonly Rule[] = [
  configRule,
  ...catastropheRules,
  ...protectedRules,
  ...deleteRules,
  ...diskRules,
  ...gitRules,
  ...hookRules,
  ...credentialRules,
  ...databaseRules,
  ...cloudRules,
  ...installRules,
  ...privilegeRules,
  ...shellRules,
];

/** Every built-in rule. */
export const RULES: readonly RuleInfo[] = BUILT_IN_RULES.map(
  ({ id, level, summary }) => ({ id, level, summary }) as RuleInfo,
);
