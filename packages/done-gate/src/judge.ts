// The one function that says whether a tree is done. The stop gate and `checkDone` both ask it.
import fs from "node:fs";
import path from "node:path";
import { HARNESS_FILE, settleAll, withHarness, type Check } from "@checkrein/contracts";
import { runCommand } from "@checkrein/workspace";
import { checkEnvironment, withChecksLock } from "./check-runs.js";
import { identityOf } from "./identity.js";
import { inspect, prepareInspection, type Inspection } from "./inspect.js";
import type { Trial } from "./trial.js";
import type { CheckResult, Verdict } from "./verdict.js";

/** `treeAfter` differs from the verdict's tree when something wrote to the project while the checks ran. */
export async function judge(trial: Trial): Promise<{ verdict: Verdict; treeAfter: string }> {
  const { snapshots, tree, deadline, onProgress } = trial;
  const checks = await checksOf(trial);
  const work = async (): Promise<{ verdict: Verdict; treeAfter: string }> => {
    const [{ results, treeAfter }, prepared] = await settleAll([runChecks(checks, trial), prepareInspection(trial)]);
    const isGreen = results.every(({ status }) => status === "pass" || status === "skipped");
    const greenChecks = isGreen ? checks.filter((_, index) => results[index]?.status === "pass") : [];
    const inspection = await inspect(trial, prepared, { greenChecks, checkResults: results });
    const hasWritten = inspection.findings.some((finding) => finding.hasWritten);
    return {
      verdict: verdictOf(tree, results, inspection),
      treeAfter: hasWritten ? await snapshots.take() : treeAfter,
    };
  };
  if (checks.length === 0) return work();

  try {
    const onWait = (): void => onProgress?.({ kind: "step", step: "waiting for another run of the checks to end" });
    return await withChecksLock(snapshots.repository.root, work, { signal: deadline, onWait });
  } catch (error) {
    if (!deadline?.aborted || error !== deadline.reason) throw error;
    const results = checks.map((check) => unrun(check, "not-run"));
    return {
      verdict: verdictOf(
        tree,
        results,
        await inspect(trial, await prepareInspection(trial), { greenChecks: [], checkResults: results }),
      ),
      treeAfter: tree,
    };
  }
}

function verdictOf(tree: string, checks: CheckResult[], { findings, waivers, isIncomplete }: Inspection): Verdict {
  const due = checks.filter((check) => check.status !== "skipped");
  const isRed = due.some((check) => check.status === "fail") || findings.some((finding) => finding.status === "red");
  const isProven = !isIncomplete && due.length > 0 && due.every((check) => check.status === "pass");
  return { status: isRed ? "fail" : isProven ? "pass" : "unverified", tree, checks, findings, waivers };
}

async function checksOf({ snapshots, baseline, config }: Trial): Promise<readonly Check[]> {
  // A harness that has been deleted is still due, and so is red.
  const hasHarness =
    fs.existsSync(path.join(snapshots.repository.root, HARNESS_FILE)) ||
    (await snapshots.locate([`${baseline.tree}:${HARNESS_FILE}`]))[0] !== undefined;
  return withHarness(config.checks, hasHarness);
}

async function runChecks(
  checks: readonly Check[],
  trial: Trial,
): Promise<{ results: CheckResult[]; treeAfter: string }> {
  const { snapshots, tree, passBook, onProgress } = trial;
  const identity = passBook ? await identityOf(snapshots, tree) : tree;
  const results: CheckResult[] = [];
  for (const check of checks) {
    const result = await resultOf(check, trial, identity);
    onProgress?.({ kind: "check-ended", result });
    results.push(result);
  }

  const ran = results.filter(({ status, isReused }) => !isReused && status !== "skipped");
  const treeAfter = ran.length > 0 ? await snapshots.take() : tree;
  const passed = ran.filter(({ status }) => status === "pass").map(({ command }) => command);
  if (treeAfter === tree && passed.length > 0) passBook?.add(identity, passed);
  return { results, treeAfter };
}

async function resultOf(check: Check, trial: Trial, identity: string): Promise<CheckResult> {
  const { snapshots, baseline, env, deadline } = trial;
  if (check.when === "ci" && !trial.includesCi) return unrun(check, "skipped");
  if (trial.passBook?.has(identity, check)) return { ...unrun(check, "pass"), exit: 0, isReused: true };
  if (deadline?.aborted) return unrun(check, "not-run");

  trial.onProgress?.({ kind: "check-started", name: check.name, command: check.run });
  const result = await runCommand(check.run, {
    cwd: snapshots.repository.root,
    env: checkEnvironment(env, check, baseline.commit),
    timeoutMs: check.timeoutMs,
    signal: deadline,
  });
  const status = result.exit === null ? "timeout" : result.exit === 0 ? "pass" : "fail";
  return { ...unrun(check, status), ...result };
}

function unrun({ name, run: command }: Check, status: CheckResult["status"]): CheckResult {
  return { name, command, status, exit: null, durationMs: 0, output: "", isReused: false };
}
