// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";
import {
  attacksRatchet,
  axiomsRatchet,
  cexRatchet,
  guardsRatchet,
  metricsRatchet,
  mutationRatchet,
  proofRatchet,
  seamsRatchet,
  specRatchet,
  testsRatchet,
} from "@checkrein/ratchets";
import { blueprintRatchet, budgetRatchet } from "@checkrein/ratchets-cardano";

export const RATCHETS: readonly Ratchet[] = [
  testsRatchet,
  seamsRatchet,
  proofRatchet,
  specRatchet,
  attacksRatchet,
  cexRatchet,
  guardsRatchet,
  mutationRatchet,
  budgetRatchet,
  blueprintRatchet,
  metricsRatchet,
  axiomsRatchet,
];
