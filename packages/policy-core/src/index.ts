export { formatPrompt, type GuardContext, type Level, type Prompt } from "@checkrein/contracts";
export { evaluate, runGuards } from "./evaluate.js";
export { isRepairAction } from "./repair.js";
export { RULES } from "./rules/index.js";
export type * from "./types.js";
export { clearUserGuards, registerGuard } from "./user-guards.js";
