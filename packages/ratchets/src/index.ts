export { auditProofs, type ProofAudit } from "./audit/index.js";
export { concludeAudit } from "./audit/conclusion.js";
export { checkRatchet, ratchetInspector, type RatchetReport } from "./core/check.js";
export { ratchetContext } from "./core/context.js";
export { formatBaseline } from "./core/files.js";
export { recordRatchet, type RecordReport } from "./core/record.js";

export { attacksRatchet } from "./attacks/index.js";
export { axiomsRatchet } from "./axioms/index.js";
export * from "./cex/index.js";
export { yieldTo } from "./core/arming.js";
export { proofRatchet } from "./proof/index.js";
export { recordedCounts, type RecordedCounts } from "./recorded.js";
export { seamsRatchet } from "./seams.js";
export { specRatchet } from "./spec/index.js";
export { splitTests } from "./split/index.js";
export { createTestsRatchet, testsRatchet } from "./tests/index.js";

export { guardsRatchet } from "./guards/index.js";
export { verifyGuards } from "./guards/verify.js";
export { metricsRatchet } from "./metrics/index.js";
export { mutationRatchet } from "./mutation/index.js";
export { measureMutation, type MeasureRequest } from "./mutation/measure.js";
