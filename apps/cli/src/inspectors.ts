// The composition's second half: what judges a change besides the checks.
import { contractNotice, crossCheck, hygiene, workFileNotice, type GateInspector } from "@checkrein/done-gate";
import { ratchetInspector, seamsRatchet, splitTests, testsRatchet } from "@checkrein/ratchets";
import { ADAPTERS } from "./adapters.js";
import { RATCHETS } from "./ratchets.js";

/** Quickest first. */
export const INSPECTORS: readonly GateInspector[] = [
  contractNotice(ADAPTERS.flatMap(({ wiringFiles }) => wiringFiles)),
  workFileNotice,
  hygiene,
  testsRatchet,
  seamsRatchet,
  ...RATCHETS.map(ratchetInspector),
  crossCheck(splitTests),
];
