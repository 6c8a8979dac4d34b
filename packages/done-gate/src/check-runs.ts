// What every run of a check has in common, whoever asks for it.
import path from "node:path";
import { LOCAL_FOLDER, type Check, type Environment } from "@checkrein/contracts";
import { makeIgnoredFolder, withLock } from "@checkrein/workspace";

/** So that a property fails in the same way each time. `checkrein cex sweep` tries the other seeds. */
const FIXED_SEEDS = { CHECKREIN_SEED: "1", PROPTEST_RNG_SEED: "1" };

export function checkEnvironment(env: Environment, { name }: Check, baseCommit: string | undefined): Environment {
  // The names that a harness written for fluxpoint reads.
  const base = { FPL_DIFF_BASE: baseCommit, FPL_PAIR_AGAINST: baseCommit };
  return { ...FIXED_SEEDS, ...base, ...env, CHECKREIN_CHECK: name, CHECKREIN_BASE: baseCommit };
}

/** The lock is inside the project, because a sandboxed agent that runs the checks can write nowhere else. */
export function withChecksLock<Result>(
  root: string,
  work: () => Promise<Result>,
  options: Parameters<typeof withLock>[2],
): Promise<Result> {
  return withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "checks.lock"), work, options);
}
