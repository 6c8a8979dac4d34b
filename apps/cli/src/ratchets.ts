// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";
import {
  attacksRatchet,
  axiomsRatchet,
  cexRatchet,
  createTestsRatchet,
  guardsRatchet,
  metricsRatchet,
  mutationRatchet,
  proofRatchet,
  seamsRatchet,
  specRatchet,
} from "@checkrein/ratchets";
import { blueprintRatchet, budgetRatchet } from "@checkrein/ratchets-cardano";
import { ADAPTERS } from "./adapters.js";

export const WIRING_FILES = ADAPTERS.flatMap(({ wiringFiles }) => wiringFiles);

export const testsRatchet = createTestsRatchet({ wiringFiles: WIRING_FILES });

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
