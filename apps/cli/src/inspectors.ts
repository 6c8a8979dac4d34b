// The composition's second half: what judges a change besides the checks.
import { contractNotice, crossCheck, hygiene, workFileNotice, type GateInspector } from "@checkrein/done-gate";
import { recurrenceGate } from "@checkrein/memory";
import { pairGuard } from "@checkrein/pair-guard";
import { cexRecorder, proofRatchet, ratchetInspector, seamsRatchet, splitTests, yieldTo } from "@checkrein/ratchets";
import { RATCHETS, WIRING_FILES, testsRatchet } from "./ratchets.js";

/** Quickest first. */
export const INSPECTORS: readonly GateInspector[] = [
  contractNotice(WIRING_FILES),
  workFileNotice,
  yieldTo(proofRatchet, ["hygiene.proof-hole"], hygiene),
  testsRatchet,
  seamsRatchet,
  ...RATCHETS.filter((ratchet) => ratchet !== testsRatchet).map(ratchetInspector),
  cexRecorder,
  pairGuard,
  recurrenceGate,
  crossCheck(splitTests),
];
