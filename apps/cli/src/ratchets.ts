// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";
import {
  attacksRatchet,
  cexRatchet,
  guardsRatchet,
  metricsRatchet,
  mutationRatchet,
  proofRatchet,
  seamsRatchet,
  testsRatchet,
} from "@checkrein/ratchets";
import { blueprintRatchet, budgetRatchet } from "@checkrein/ratchets-cardano";

export const RATCHETS: readonly Ratchet[] = [
  testsRatchet,
  seamsRatchet,
  proofRatchet,
  attacksRatchet,
  cexRatchet,
  guardsRatchet,
  mutationRatchet,
  budgetRatchet,
  blueprintRatchet,
  metricsRatchet,
];
