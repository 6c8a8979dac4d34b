export { approvalRecords, approve, pendingApprovals, type ApprovalRequest } from "./approvals.js";
export { configAtCommit, loadConfig } from "./config.js";
export { approveConfig, configInForce, unapprovedConfig } from "./config-trust.js";
export { answerUnreadable } from "./failure.js";
export { guards } from "./guards.js";
export { isDisabled, runHook, type HookOptions } from "./hook.js";
