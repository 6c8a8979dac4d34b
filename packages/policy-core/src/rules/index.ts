import type { RuleInfo } from "../types.js";
import { diskRules } from "./disk.js";
import { filesystemRules } from "./filesystem.js";
import { gitRules } from "./git.js";
import { installRules } from "./install.js";
import { privilegeRules } from "./privilege.js";
import { protectedRules } from "./protected.js";
import type { Rule } from "./rule.js";
import { shellRules } from "./shell.js";

/** Of two equally strong rules the earlier is reported. No rule that asks may come before `protected/config`. */
export const BUILT_IN_RULES: readonly Rule[] = [
  ...filesystemRules.filter(({ level }) => level === "block"),
  ...protectedRules,
  ...filesystemRules.filter(({ level }) => level !== "block"),
  ...diskRules,
  ...gitRules,
  ...installRules,
  ...privilegeRules,
  ...shellRules,
];

/** Every built-in rule. */
export const RULES: readonly RuleInfo[] = BUILT_IN_RULES.map(({ id, level, summary }) => ({ id, level, summary }));
