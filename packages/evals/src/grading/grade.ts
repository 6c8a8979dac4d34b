// Running a case's assertions on one run, in order, and deriving the verdict.
import { describeError } from "@checkrein/contracts";
import { cannotJudge } from "../assertions/define.js";
import type { ExitReason } from "../types/events.js";
import type { AssertionContext } from "../types/plugins.js";
import type { Run } from "../types/case.js";
import type { AssertionResult, GradedAssertion, Grading } from "../types/records.js";
import type { PreparedAssertion } from "./prepare.js";
import { checkResult } from "./result.js";
import { ScratchRun } from "./scratch.js";
import { within } from "../waiting.js";

export interface GradingContext extends AssertionContext {
  /** A folder to lay over the scratch workspace. */
  hiddenFixtures?: string;
  onStart?: (assertion: { id: string; type: string }) => unknown;
  onEnd?: (graded: GradedAssertion) => unknown;
}

/** After an abort, the time in which an assertion can still end the processes that it started. */
const GRACE_MS = 1000;

/** Never changes `run.runDir`, and rejects only when aborted. */
export async function gradeRun(
  run: Run,
  prepared: readonly PreparedAssertion[],
  { hiddenFixtures, onStart, onEnd, ...context }: GradingContext,
): Promise<Grading> {
  const { abortSignal } = context;
  abortSignal.throwIfAborted();
  const scratch = new ScratchRun(run.runDir, hiddenFixtures, abortSignal);
  const assertions: GradedAssertion[] = [];
  try {
    for (const assertion of prepared) {
      await orWarn("An observer failed", () => onStart?.({ id: assertion.id, type: assertion.type }));
      const started = performance.now();
      const result = await evaluate(assertion, run, scratch, context);
      abortSignal.throwIfAborted();
      const graded = toGraded(assertion, result, Math.round(performance.now() - started));
      assertions.push(graded);
      await orWarn("An observer failed", () => onEnd?.(graded));
    }
  } finally {
    await orWarn("A scratch workspace could not be removed", () => scratch.remove());
  }
  return { schemaVersion: 1, ...verdictOf(assertions, run.metadata.exitReason), assertions };
}

const LONGEST_ASSERTION_MS = 300_000;

async function evaluate(
  { plugin, config }: PreparedAssertion,
  run: Run,
  scratch: ScratchRun,
  context: AssertionContext,
): Promise<AssertionResult> {
  try {
    const runDir = await scratch.runDirFor(plugin);
    const work = (): unknown => plugin.evaluate(config, { ...run, runDir }, context);
    const judging = abandonAfterAbort(work, context.abortSignal);
    // A command and the judge have limits of their own, which may be longer.
    const ms = ["command-exits-zero", "rubric"].includes(plugin.type) ? Infinity : LONGEST_ASSERTION_MS;
    const late = (): Error => new Error("It gave no result within five minutes.");
    return checkResult(await within({ ms, late, outer: new AbortController().signal }, () => judging));
  } catch (error) {
    return cannotJudge(describeError(error) || "The assertion threw an error with no message.");
  }
}

/** An author's function may ignore the signal. */
async function abandonAfterAbort(work: () => unknown, signal: AbortSignal): Promise<unknown> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  let giveUp = (): void => undefined;
  const abandoned = new Promise((resolve) => {
    giveUp = () => (timer = setTimeout(resolve, GRACE_MS));
  });
  // `any` adds no listener, so one signal can serve any number of gradings.
  const own = AbortSignal.any([signal]);
  own.addEventListener("abort", giveUp);
  try {
    return await Promise.race([work(), abandoned]);
  } finally {
    own.removeEventListener("abort", giveUp);
    clearTimeout(timer);
  }
}

function toGraded(assertion: PreparedAssertion, result: AssertionResult, durationMs: number): GradedAssertion {
  const { id, type, name, weight, threshold } = assertion;
  const isTooLow = result.passed && result.score < (threshold ?? 0);
  const shortfall = `the score of ${result.score} is below the threshold of ${threshold ?? 0}`;
  return {
    id,
    type,
    ...(name !== undefined && { name }),
    ...result,
    ...(isTooLow && { comment: result.comment ? `${result.comment}; ${shortfall}` : shortfall }),
    passed: result.passed && !isTooLow && !result.errorMessage,
    weight,
    ...(threshold !== undefined && { threshold }),
    durationMs,
  };
}

function verdictOf(
  assertions: readonly GradedAssertion[],
  exitReason: ExitReason,
): Pick<Grading, "casePassed" | "caseScore" | "incomplete"> {
  // A run that did not finish has failed, whatever the assertions would have said.
  const unknown = { casePassed: exitReason === "done" ? null : false, caseScore: null };
  if (assertions.length === 0) return unknown;
  if (assertions.some(({ errorMessage }) => errorMessage)) {
    return { ...unknown, incomplete: { exitReason, phase: "grading" } };
  }
  const weights = assertions.reduce((sum, { weight }) => sum + weight, 0);
  return {
    casePassed: exitReason === "done" && assertions.every(({ passed }) => passed),
    caseScore: assertions.reduce((sum, { score, weight }) => sum + score * weight, 0) / weights,
  };
}

/** For what must not cost the verdict. */
async function orWarn(what: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    process.emitWarning(`${what}: ${describeError(error)}`);
  }
}
