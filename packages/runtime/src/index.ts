export { approvalRecords, approve, pendingApprovals, type ApprovalRequest } from "./session/approvals.js";
export { configAtCommit, loadConfig } from "./config.js";
export { approveConfig, configInForce, unapprovedConfig } from "./config-trust.js";
export type { Compiler } from "./extensions/build.js";
export { forgetExtensions } from "./extensions/load.js";
export { approveExtensions, unapprovedExtensions, type ExtensionChange } from "./extensions/trust.js";
export { answerUnreadable } from "./failure.js";
export { createGuards, guards, type GuardsOptions } from "./guards/feature.js";
export { ProjectPolicy, loadPolicy } from "./guards/policy.js";
export { isDisabled, runHook, type HookOptions } from "./hook.js";
export { describeCall, logDecision, readDecisions, type Decision } from "./log/decisions.js";
export { latestDecisions, readHistory, unreadableOutcomes, type History, type UnreadableLines } from "./log/history.js";
export { loadSecrets, parseSecrets } from "./secrets.js";
export type { UndoSnapshot } from "./undo/store.js";
export { shortfallOf } from "./undo/shortfall.js";
export { listSnapshots, planUndo, saveUncommitted, undo, type UndoPlan } from "./undo/undo.js";
export { activity } from "./activity/feature.js";
export { describeOneShot, oneShotSummary, type OneShotSummary } from "./activity/metric.js";
export { readReceipts, type Receipt } from "./activity/receipts.js";
export { boardBriefing } from "./briefing/board.js";
export { briefing, collectBriefing, type Briefing, type BriefingOptions } from "./briefing/feature.js";
export { isNewer, storeLatestVersion } from "./briefing/latest-version.js";
export type { BriefingContext, BriefingPart } from "./briefing/parts.js";
export {
  gate,
  noteResult,
  noteUserTurn,
  trackFile,
  type GateInput,
  type GateOptions,
  type GateSession,
  type RefMeta,
} from "./gate.js";
export { confirmCodes } from "./session/confirm.js";
export { INJECTION_BUDGET, fitToBudget } from "./session/context.js";
export { lastFiring, type Firing } from "./session/liveness.js";
export { createWorkflow, workflow, type WorkflowOptions, type WorkflowRules } from "./workflow.js";
export { hasWritingTurnEnded } from "./turn.js";
