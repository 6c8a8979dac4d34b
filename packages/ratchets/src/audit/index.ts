// The part of a proof audit that needs no model.
import type { Check, Ratchet, RatchetContext } from "@checkrein/contracts";
import { checkRatchet, type RatchetReport } from "../core/check.js";
import { proverSteps, type ProverStep } from "./steps.js";

export interface ProofAudit {
  ratchets: RatchetReport[];
  steps: ProverStep[];
}

/** Runs the ratchets, and looks for each prover among the full gate's `checks`. It runs no check. */
export async function auditProofs(
  ratchets: readonly Ratchet[],
  checks: readonly Check[],
  context: RatchetContext,
): Promise<ProofAudit> {
  const reports: RatchetReport[] = [];
  for (const ratchet of ratchets) reports.push(await checkRatchet(ratchet, context));
  return { ratchets: reports, steps: await proverSteps(checks, context) };
}
