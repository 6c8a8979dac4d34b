import type { ProjectContext } from "@checkrein/contracts";
import { runDifferential, type Overrides } from "./differential/index.js";
import type { Outcome } from "./findings.js";
import type { Pair } from "./manifest.js";
import { runParity } from "./parity.js";

/** The tiers of a pair that run something. */
export function comparisonsOf({ parity, differential }: Pair): ("parity" | "differential")[] {
  return [...(parity === undefined ? [] : (["parity"] as const)), ...(differential ? (["differential"] as const) : [])];
}

export async function runComparisons(pair: Pair, context: ProjectContext, overrides?: Overrides): Promise<Outcome[]> {
  const { parity, differential } = pair;
  return [
    ...(parity === undefined ? [] : [await runParity(pair, parity, context)]),
    ...(differential ? [await runDifferential(pair, differential, context, overrides)] : []),
  ];
}
