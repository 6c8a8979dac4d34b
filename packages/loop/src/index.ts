export { WORK_BRIEFING } from "./briefing.js";
export type { LoopLimits, Spending } from "./budget.js";
export type { CommitReport } from "./commits.js";
export { runLoop } from "./launch.js";
export type { LoopOptions, LoopProgress, LoopResult } from "./options.js";
export { WORK_PROMPT } from "./prompt.js";
export { readLoopRecord, requestLoopStop, type LoopEnding, type LoopRecord } from "./record.js";
export { readStatus, type CheckRuns, type Status, type WorkSummary } from "./status.js";
