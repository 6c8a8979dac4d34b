export type { Sweep } from "./fuzz-manifest.js";
export { describeInert, ingestOutput, type IngestReport, type IngestRequest } from "./ingest.js";
export { CEX_STATUSES, readLedger, type CexRow, type Ledger, type Pin } from "./ledger.js";
export { draftPin, recordPin, type CexDraft, type CexRefusal, type CexUpdate } from "./pin.js";
export { provePin, type ProveRequest } from "./prove.js";
export { cexRatchet } from "./ratchet.js";
export { cexRecorder } from "./recorder.js";
export { retireCounterexample } from "./retire.js";
export { sweepSeeds, type SweepReport } from "./sweep.js";
