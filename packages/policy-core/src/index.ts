export { formatPrompt, type GuardContext, type Level, type Prompt } from "@checkrein/contracts";
export { uncoveredPartOf } from "./credentials/declared.js";
export type { Effects, FileEffect, RunEffect } from "./effects/public.js";
export { effectsOf, evaluate, judge, runGuards } from "./evaluate.js";
export { createGitFacts, type GitCommit, type GitFacts, type GitFile } from "./loss/git-facts.js";
export { isRepairAction } from "./repair.js";
export { RULES } from "./rules/index.js";
export type * from "./types.js";
export { clearUserGuards, collectGuards, registerGuard } from "./user-guards.js";
