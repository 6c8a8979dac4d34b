// Checking the eval itself: a case must fail before any work is done, and pass with a known solution.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { clip } from "@checkrein/contracts";
import { WORKSPACE_ASSERTIONS } from "../assertions/index.js";
import { gradeRun } from "../grading/index.js";
import { openProject, type ProjectOptions } from "../project/config.js";
import { selectCases, type Selection } from "../project/discovery.js";
import { layOver, type Fixtures } from "../project/fixtures.js";
import { Planner, planAll, type GradingPlan } from "../project/plan.js";
import { collect } from "../run/collect.js";
import type { GradedAssertion, RunRecord } from "../types/records.js";

export interface Verification {
  caseId: string;
  /** `skipped` has no assertion that looks only at the workspace. */
  status: "pass" | "fail" | "skipped";
  message: string;
}

export interface VerifyOptions extends ProjectOptions, Selection {
  signal?: AbortSignal;
  onResult?: (result: Verification) => void;
}

/** Starts no agent and no model. It does run the cases' commands. */
export async function verifyCases(options: VerifyOptions = {}): Promise<Verification[]> {
  const project = await openProject(options);
  const planner = new Planner(project);
  const results: Verification[] = [];
  for (const plan of planAll(await selectCases(project, options), (loaded) => planner.planGrading(loaded))) {
    const result = { caseId: plan.id, ...(await verify(plan, options.signal ?? new AbortController().signal)) };
    options.onResult?.(result);
    results.push(result);
  }
  return results;
}

async function verify(whole: GradingPlan, signal: AbortSignal): Promise<Omit<Verification, "caseId">> {
  const plan = { ...whole, assertions: whole.assertions.filter(({ type }) => WORKSPACE_ASSERTIONS.has(type)) };
  if (plan.assertions.length === 0) return { status: "skipped", message: "No assertion looks only at the workspace." };
  const describe = ({ id, comment, errorMessage }: GradedAssertion): string =>
    `${id} (${clip(errorMessage ?? comment ?? "failed", 200)})`;

  const untouched = await failuresWith(plan, undefined, signal);
  const unjudged = untouched.find(({ errorMessage }) => errorMessage);
  if (unjudged) return { status: "fail", message: `An assertion cannot judge: ${describe(unjudged)}` };
  if (untouched.length === 0 && !plan.definition.meta?.expectNoChange) {
    const fix = "Add an assertion that the task must be done for, or set meta.expectNoChange.";
    return { status: "fail", message: `An agent that does nothing passes its workspace checks. ${fix}` };
  }
  const before = untouched.length > 0 ? "It fails on the untouched fixtures" : "It passes with no change, as it should";
  if (!plan.solution) return { status: "pass", message: `${before}. It has no solution to try.` };
  const solved = await failuresWith(plan, plan.solution, signal);
  if (solved.length > 0)
    return { status: "fail", message: `It fails with its own solution: ${solved.map(describe).join(", ")}` };
  return { status: "pass", message: `${before}, and passes with the solution.` };
}

async function failuresWith(
  plan: GradingPlan,
  overlay: Fixtures | undefined,
  abortSignal: AbortSignal,
): Promise<GradedAssertion[]> {
  const runDir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-verify-")));
  try {
    for (const layer of [plan.fixtures, overlay]) if (layer) layOver(path.join(runDir, "artifacts"), layer);
    const { index } = collect({
      runDir,
      fixtures: plan.fixtures,
      maxFiles: Infinity,
      named: [],
    });
    // These assertions read nothing else of a record.
    const metadata = { exitReason: "done" } as RunRecord;
    const run = { case: plan.bound, metadata, events: [], artifacts: index.files, runDir };
    const grading = await gradeRun(run, plan.assertions, {
      ...plan.setting,
      abortSignal,
      hiddenFixtures: plan.hiddenFixtures?.dir,
    });
    return grading.assertions.filter(({ passed }) => !passed);
  } finally {
    fs.rmSync(runDir, { recursive: true, force: true });
  }
}
