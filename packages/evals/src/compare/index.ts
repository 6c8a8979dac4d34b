import { badUsage } from "@checkrein/contracts";
import type { StoredRun, StoredSuite } from "../types/records.js";
import { checkOptions } from "./options.js";
import { compareRuns } from "./runs.js";
import { compareSuites } from "./suites.js";
import type { CompareOptions, Comparison } from "./types.js";

export type { Difference } from "../stats/difference.js";
export type * from "./types.js";

/**
 * Judges B against the baseline A: two runs, or two suites. It throws if they ran under different conditions, other
 * than those that `vary` names.
 */
export function compareRecords(
  a: StoredRun | StoredSuite,
  b: StoredRun | StoredSuite,
  options: CompareOptions = {},
): Comparison {
  checkOptions(options);
  if (a.kind === "run" && b.kind === "run") return compareRuns(a, b, options);
  if (a.kind === "suite" && b.kind === "suite") return compareSuites(a, b, options);
  throw badUsage(`${a.dir} is a ${a.kind} and ${b.dir} is a ${b.kind}. Name two runs or two suites.`);
}
