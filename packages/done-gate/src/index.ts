export { inspectCommits, type CommitRange } from "./commits.js";
export { detectChecks, type DetectedCheck } from "./detect/index.js";
export { checkDone, type DoneOptions } from "./done.js";
export { excerpt } from "./excerpt.js";
export { doneGate, type DoneGateOptions } from "./feature.js";
export { describeResult } from "./report.js";
export type { CheckResult, Progress, Verdict } from "./verdict.js";
