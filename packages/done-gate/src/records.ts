// What the gate has on record, without the code that judges.
export { ATTESTATIONS_FILE, readAttestations, readWorktreeAttestations, type Attestation } from "./attestation/log.js";
export { confirmerOf, readGateRows } from "./evidence/witnessed.js";
export { declaredChecks } from "./harness.js";
export { readLastVerdict, storeLastVerdict, type LastVerdict } from "./last-verdict.js";
