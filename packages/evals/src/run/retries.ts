// One attempt of a suite, tried again for as long as the fault is not the agent's.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError } from "@checkrein/contracts";
import { toPosix } from "@checkrein/workspace";
import type { CasePlan } from "../project/plan.js";
import type { StoredRun, SuiteItem } from "../types/records.js";
import { runAttempt, type AttemptOptions } from "./attempt.js";
import type { Tell } from "./observer.js";

interface Trying extends Pick<AttemptOptions, "project" | "provenance" | "context"> {
  retries: number;
  retryDelayMs: number;
  tell: Tell;
}

/** The item stays pending if the suite is interrupted. Every try is kept, and charged. */
export async function runItem(
  start: SuiteItem,
  plan: CasePlan,
  { retries, retryDelayMs, tell, ...options }: Trying,
): Promise<SuiteItem> {
  const { suiteDir, abortSignal } = options.context;
  const mayRetry = retryWaiter({ retries, retryDelayMs }, abortSignal);

  for (let item = start, tries = 1; ; tries++) {
    const { caseId, canonicalCaseId, attempt, cluster, runDir, spentUsd = 0 } = item;
    const earlier = [...(item.retriedRunDirs ?? []), ...(runDir === undefined ? [] : [runDir])];
    const open: SuiteItem = {
      caseId,
      canonicalCaseId,
      attempt,
      cluster,
      status: "pending",
      spentUsd,
      ...(earlier.length > 0 && { retriedRunDirs: earlier }),
    };
    tell((observer) => observer.caseStart?.(open));
    let run: StoredRun | undefined;
    try {
      run = await runAttempt(plan, {
        ...options,
        mayRegrade: mayRetry,
        onEvent: (event) => {
          tell((observer) => observer.event?.(event, open));
        },
        onAssertionStart: (assertion) => {
          tell((observer) => observer.assertionStart?.(assertion, open));
        },
        onAssertionEnd: (assertion) => {
          tell((observer) => observer.assertionEnd?.(assertion, open));
        },
      });
      item = { ...open, ...resultOf(run, suiteDir, spentUsd) };
    } catch (error) {
      item = {
        ...open,
        status: "completed",
        outcome: "infra-error",
        errorMessage: plan.masker.text(describeError(error)),
      };
    }

    const isLost = item.outcome === "infra-error";
    // Running the agent again would not mend a judge, and would give it a second chance.
    if (isLost && run?.record.operationalFailure?.phase !== "grading" && tries <= retries && !abortSignal.aborted) {
      tell((observer) => observer.retry?.(item));
      if (await mayRetry(tries)) continue;
    }
    // Ctrl-C reaches the agent too, and what it dies of is no failure.
    if (abortSignal.aborted && (isLost || item.exitReason !== "done"))
      return { ...open, runDir: item.runDir, spentUsd: item.spentUsd };
    tell((observer) => observer.end?.(item, run));
    return item;
  }
}

/** Gives a function that waits before another try, and says whether there may be one. */
export function retryWaiter(
  { retries, retryDelayMs }: Pick<Trying, "retries" | "retryDelayMs">,
  abortSignal: AbortSignal,
): (tries: number) => Promise<boolean> {
  return async (tries: number): Promise<boolean> => {
    if (tries > retries) return false;
    // Attempts that hit one rate limit should not come back together.
    const delayMs = retryDelayMs * 2 ** (tries - 1) * (1 + Math.random() / 2);
    await Promise.allSettled([sleep(delayMs, undefined, { signal: abortSignal })]);
    return !abortSignal.aborted;
  };
}

function resultOf({ dir, record, grading }: StoredRun, suiteDir: string, spentUsd: number): Partial<SuiteItem> {
  const estimate = record.cost?.isEstimate ? record.cost.usd : 0;
  const unjudged = grading?.assertions.find(({ errorMessage }) => errorMessage)?.errorMessage;
  return {
    status: "completed",
    runDir: toPosix(path.relative(suiteDir, dir)),
    exitReason: record.exitReason,
    outcome: record.outcome,
    casePassed: grading?.casePassed,
    errorMessage: record.operationalFailure?.reason ?? record.problem ?? unjudged,
    spentUsd: spentUsd + record.modelAccounting.reportedCostUsd + estimate,
  };
}
