// The one function that says whether a tree is done. The stop gate and `checkDone` both ask it.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, type Check, type Config, type Environment } from "@checkrein/contracts";
import { runCommand, withLock, type Snapshots } from "@checkrein/workspace";
import { HARNESS_FILE, withHarness } from "./harness.js";
import type { PassBook } from "./passes.js";
import { statusOf, type CheckResult, type Progress, type Verdict } from "./verdict.js";

/** What the work is compared with. */
export interface Baseline {
  tree: string;
  /** The commit that was checked out at that tree. Undefined before the first commit. */
  commit?: string;
}

export interface Trial {
  snapshots: Snapshots;
  /** The working tree, as just taken. */
  tree: string;
  baseline: Baseline;
  config: Config;
  env: Environment;
  /** Also run the checks that are left to CI. */
  includesCi: boolean;
  /** Without one, every check runs and no pass is recorded. */
  passBook?: PassBook;
  deadline?: AbortSignal;
  onProgress?: Progress;
}

/** `treeAfter` differs from the verdict's tree when something wrote to the project during the run. */
export async function judge(trial: Trial): Promise<{ verdict: Verdict; treeAfter: string }> {
  const { snapshots, tree, passBook, deadline } = trial;
  const checks = await checksOf(trial);
  const known = (check: Check): CheckResult | undefined => {
    if (check.when === "ci" && !trial.includesCi) return unrun(check, "skipped");
    return passBook?.has(tree, check) ? { ...unrun(check, "pass"), exit: 0, isReused: true } : undefined;
  };

  const results: CheckResult[] = [];
  let treeAfter = tree;
  const runAll = async (): Promise<void> => {
    for (const check of checks) {
      trial.onProgress?.({ name: check.name, command: check.run });
      // Asked again under the lock: whoever held it may have just passed this tree.
      const result = known(check) ?? (await run(check, trial));
      trial.onProgress?.(result, result);
      results.push(result);
    }
    treeAfter = await snapshots.take();
    const passed = results.filter((result) => result.status === "pass" && !result.isReused);
    if (treeAfter === tree && passed.length > 0)
      passBook?.add(
        tree,
        passed.map((result) => result.command),
      );
  };

  if (checks.some((check) => !known(check))) {
    try {
      await withLock(lockFile(snapshots.repository.root), runAll, deadline);
    } catch (error) {
      if (!deadline?.aborted || error !== deadline.reason) throw error;
    }
  }
  const all = checks.map((check, index) => results[index] ?? known(check) ?? unrun(check, "not-run"));
  return { verdict: { status: statusOf(all), tree, checks: all }, treeAfter };
}

async function checksOf({ snapshots, baseline, config }: Trial): Promise<readonly Check[]> {
  // A harness that has been deleted is still due, and so is red.
  const hasHarness =
    fs.existsSync(path.join(snapshots.repository.root, HARNESS_FILE)) ||
    (await snapshots.holds(baseline.tree, HARNESS_FILE));
  return withHarness(config.checks, hasHarness);
}

async function run(check: Check, { snapshots, baseline, env, deadline }: Trial): Promise<CheckResult> {
  if (deadline?.aborted) return unrun(check, "not-run");
  const result = await runCommand(check.run, {
    cwd: snapshots.repository.root,
    env: { ...env, CHECKREIN_BASE: baseline.commit },
    timeoutMs: check.timeoutMs,
    signal: deadline,
  });
  const status = result.exit === null ? "timeout" : result.exit === 0 ? "pass" : "fail";
  return { ...unrun(check, status), ...result };
}

function unrun({ name, run: command }: Check, status: CheckResult["status"]): CheckResult {
  return { name, command, status, exit: null, durationMs: 0, output: "", isReused: false };
}

/** Inside the project, because a sandboxed agent that runs the checks can write nowhere else. */
function lockFile(root: string): string {
  const folder = path.join(root, LOCAL_FOLDER);
  const ignore = path.join(folder, ".gitignore");
  if (!fs.existsSync(ignore)) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(ignore, "*\n");
  }
  return path.join(folder, "checks.lock");
}
