export * from "@checkrein/policy-core";
export { APEX_GATES, brainstormGate, docConsultedGate, evaluateApex } from "@checkrein/workflow-rules";
export { freshnessGate, solidReadGate, type ApexContext, type ApexGate } from "@checkrein/workflow-rules";
export { FAIL_CLOSED, GUARDS, bashWriteGuard, checkStaged, installGuard } from "@checkrein/workflow-rules";
export { interfaceSeparationGuard, protectedPathGuard, securityGuard } from "@checkrein/workflow-rules";
export { capVerbosity } from "@checkrein/workflow-rules";
