// The ratchets that `checkrein ratchet` knows, in the order they run: quickest first.
import type { Ratchet } from "@checkrein/contracts";
import { attacksRatchet, proofRatchet, seamsRatchet, testsRatchet } from "@checkrein/ratchets";

export const RATCHETS: readonly Ratchet[] = [testsRatchet, seamsRatchet, proofRatchet, attacksRatchet];
