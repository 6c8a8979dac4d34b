export { parseAllowlist, type AllowEntry } from "./allowlist.js";
export { auditPrompts, type AuditOptions, type PromptAudit } from "./audit-prompts.js";
export { auditText, type PromptFinding } from "./audit-text.js";
export { usualPlaces } from "./find-prompts.js";
export { RULE_IDS, adviceFor, type RuleId } from "./rules/index.js";
