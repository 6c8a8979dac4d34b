// Every hook call reads the config, so this is all of the package that one loads when no workflow rule is on.
import type { Level } from "@checkrein/contracts";

/** On wherever PRD coordination is, so the preset gives them no level. */
export const PRD_RULE_IDS = [
  "prd/owner",
  "prd/shell-write",
  "prd/router",
  "prd/self-validation",
  "prd/unfinished",
  "prd/cross-check",
] as const;

/** The level of each rule under the `apex` preset. With no preset, every `workflow/` rule is off. */
export const APEX_LEVELS: Readonly<Record<string, Level>> = {
  "git/discard-changes": "block",
  "git/clean": "block",
  "git/drop-stash": "block",
  "git/delete-branch": "block",
  "git/force-push": "block",
  "filesystem/delete-uncommitted": "block",

  "workflow/file-size": "block",
  "workflow/shell-write": "block",
  "workflow/shell-write-other": "ask",
  "workflow/interface-separation": "block",
  "workflow/project-install": "ask",
  "workflow/routine-git": "ask",
  "workflow/any-delete": "ask",
  "workflow/lint-before-commit": "off",
  "workflow/lint-after-edit": "off",
  "workflow/duplicate-symbol": "off",

  "apex/hooks-folder": "block",
  "apex/stores-folder": "block",
  "apex/queries-folder": "block",
  "apex/feature-imports": "block",
  "apex/use-client": "block",
  "apex/generated-routes": "block",

  "apex/brainstorm": "block",
  "apex/freshness": "block",
  "apex/framework-doc": "block",
  "apex/doc-consulted": "block",
  "apex/solid-read": "block",
  "apex/sub-skill": "block",
  "apex/ui-generator": "off",
  "apex/design-skill": "block",
  "apex/security-skill": "inform",
  "apex/design": "block",
  "apex/design-generator": "off",

  "apex/workflow-reminder": "inform",
  "apex/review-reminder": "inform",
  "apex/task-context": "inform",
  "apex/agent-summary": "inform",
  "apex/idle-reminder": "inform",
};
