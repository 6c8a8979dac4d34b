export {
  INJECTION_BUDGET,
  activity,
  briefing,
  confirmCodes,
  fitToBudget,
  guards,
  runHook,
  workflow,
} from "@checkrein/runtime";
export { configInForce, gate, loadConfig, loadPolicy, noteResult, noteUserTurn, trackFile } from "@checkrein/runtime";
export { listSnapshots, oneShotSummary, planUndo, readDecisions, readReceipts, undo } from "@checkrein/runtime";
export type { BriefingPart, Decision, GateInput, GateOptions, GateSession, HookOptions } from "@checkrein/runtime";
export type { OneShotSummary, Receipt, RefMeta, UndoPlan, UndoSnapshot } from "@checkrein/runtime";
export { activityFor, recordActivity, type Activity } from "@checkrein/workflow-rules";
export { findProjectRoot, findStateHome, projectRecords, sessionRecords, withTimedLock } from "@checkrein/workspace";
export { ADAPTERS } from "../adapters.js";
export { FEATURES, handleHook, type HandleOptions } from "../handle-hook.js";
