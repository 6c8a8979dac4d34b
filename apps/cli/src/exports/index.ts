// What a harness most often needs. Each subpath has the rest.
export { detectHarness, detectMode, modeFor, type HarnessId, type HarnessInfo } from "@checkrein/adapters-core";
export { checkDone } from "@checkrein/done-gate";
export { clearUserGuards, evaluate, formatPrompt, registerGuard, runGuards } from "@checkrein/policy-core";
export type { Guard, GuardContext, PolicyContext, PolicyResult, Prompt } from "@checkrein/policy-core";
export { gate, loadConfig, noteResult, noteUserTurn, trackFile, type GateInput } from "@checkrein/runtime";
export { handleHook, type HandleOptions } from "../handle-hook.js";
export { INSPECTORS } from "../inspectors.js";
