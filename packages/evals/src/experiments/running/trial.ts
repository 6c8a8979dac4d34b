// One try of one candidate on one item, on whichever machine makes it.
import { describeError } from "@checkrein/contracts";
import { retryWaiter } from "../../run/retries.js";
import type { SuiteContext } from "../../types/plugins.js";
import { filesOf } from "../candidates.js";
import type { Task } from "../deciding/lab.js";
import type { Prepared } from "../planning/prepare.js";
import type { Trials } from "../trials.js";

export type Trial = Awaited<ReturnType<Trials["run"]>>;

export interface Bench {
  prepared: Prepared;
  suite: SuiteContext;
  scratch: string;
  retries: number;
  retryDelayMs: number;
}

export async function makeTrial(task: Task, bench: Bench): Promise<Trial> {
  const { prepared, suite, scratch } = bench;
  const { trials, baseline } = prepared;
  const { id } = task.item;
  const index = Math.max(
    0,
    suite.items.findIndex(({ caseId }) => caseId === id),
  );
  const context = { ...suite, index, item: { id, caseId: id, path: trials.pathOf(id) } };
  const mayRetry = retryWaiter(bench, suite.abortSignal);
  try {
    return await trials.run(task, { files: filesOf(task.candidate, baseline), scratch, context, mayRetry });
  } catch (error) {
    const observation = { outcome: "infra-error", metrics: {}, errorMessage: describeError(error) } as const;
    return { observation, spend: {}, isFinal: false };
  }
}
