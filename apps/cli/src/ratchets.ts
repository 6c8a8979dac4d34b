// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";
import { attacksRatchet, cexRatchet, proofRatchet, seamsRatchet, testsRatchet } from "@checkrein/ratchets";
import { blueprintRatchet, budgetRatchet } from "@checkrein/ratchets-cardano";

export const RATCHETS: readonly Ratchet[] = [
  testsRatchet,
  seamsRatchet,
  proofRatchet,
  attacksRatchet,
  cexRatchet,
  budgetRatchet,
  blueprintRatchet,
];
