// A campaign's steps as they are really taken: within the budget, under unchanged conditions, and each only once.
import { CheckreinError, describeError, type Executor, type Job } from "@checkrein/contracts";
import { remoteTrials } from "../../remote/trials.js";
import { retryWaiter } from "../../run/retries.js";
import type { ExperimentRecord, Phase, Spend } from "../../types/experiment-records.js";
import type { OptimizerReply } from "../../types/experiment.js";
import type { SuiteContext } from "../../types/plugins.js";
import type { Outcome } from "../../types/records.js";
import { filesOf } from "../candidates.js";
import type { Steps, Task } from "../deciding/lab.js";
import type { Observation } from "../deciding/metrics.js";
import type { Prepared } from "../planning/prepare.js";
import type { Journal } from "../records/journal.js";
import { holdCandidate } from "../records/store.js";
import { proposalSchema } from "../schema.js";
import { spendOn } from "../spend.js";
import { validate } from "../validation.js";
import { allowanceFor, requireBudget } from "./budget.js";
import { makeTrial, type Trial } from "./trial.js";

export type ExperimentProgress =
  | { kind: "started"; dir: string; isResumed: boolean }
  | { kind: "candidate"; id: string; rationale?: string; problem?: string }
  | { kind: "proposing" }
  | { kind: "batch"; phase: Phase; candidateIds: string[]; attempts: number }
  /** `isSaved` if it was made before a resume. */
  | {
      kind: "attempt";
      candidateId: string;
      profileId: string;
      itemId: string;
      outcome: Outcome;
      isSaved: boolean;
      costUsd: number;
    }
  | { kind: "retry"; what: string; reason: string };

export interface Workshop {
  prepared: Prepared;
  record: ExperimentRecord;
  journal: Journal;
  executor: Executor;
  suite: SuiteContext;
  scratch: string;
  retries: number;
  retryDelayMs: number;
  tell: (progress: ExperimentProgress) => void;
}

interface Try<Value> {
  value?: Value;
  spend?: Partial<Spend>;
  stop?: Error;
}

export function liveSteps(shop: Workshop): Steps {
  const { prepared, record, journal, executor, suite, scratch, tell } = shop;
  const { trials, baseline, pins, optimizer } = prepared;
  const signal = suite.abortSignal;
  const mayRetry = retryWaiter(shop, signal);

  /** Takes a step until it gives a value, or a reason to stop. Each try is charged first. */
  async function once<Value>(
    key: string,
    reserved: Partial<Spend>,
    perform: (tries: number) => Promise<Try<Value>>,
    isRemote = false,
  ): Promise<Value> {
    for (let tries = 1; !journal.values.has(key); tries++) {
      if (tries > 1) await mayRetry(tries - 1);
      signal.throwIfAborted();
      if (Object.keys(reserved).length > 0) requireBudget(record.budget, journal.usage, reserved);
      const { stop } = await journal.call(key, reserved, () => perform(tries), isRemote);
      if (stop) throw stop;
    }
    return journal.values.get(key) as Value;
  }

  const job: Job<Task, Trial> = {
    name: "eval-trial",
    perform: (task, { signal: abortSignal }) => makeTrial(task, { ...shop, suite: { ...suite, abortSignal } }),
  };
  let shipped: ReturnType<typeof remoteTrials> | undefined;
  const tryOut = async (task: Task, key: string): Promise<Trial> => {
    if (!executor.remote) return executor.run(job, task, { signal });
    const { retries, retryDelayMs } = shop;
    const send = await (shipped ??= remoteTrials(prepared, suite, executor.remote, { retries, retryDelayMs }));
    return send(task, `${key}/${journal.triesOf(key)}`);
  };

  return {
    concurrency: executor.concurrency,
    onBatch(phase, tasks) {
      if (tasks.length > 0)
        tell({
          kind: "batch",
          phase,
          attempts: tasks.length,
          candidateIds: [...new Set(tasks.map(({ candidate }) => candidate.id))],
        });
    },

    async admit(key, candidate) {
      holdCandidate(suite.suiteDir, candidate, { mayWrite: true });
      const files = filesOf(candidate, baseline);
      const admission = await once(key, {}, async () => ({
        value: { problem: trials.faultIn(files) ?? (await validate(prepared, files, scratch, signal)) },
      }));
      tell({ kind: "candidate", id: candidate.id, rationale: candidate.rationale, ...admission });
      return admission;
    },

    async attempt(key, task) {
      const { candidate, profileId, item } = task;
      const isSaved = journal.values.has(key);
      const observation = await once<Observation>(
        key,
        { metricCalls: 1, judgeCalls: trials.judgeCallsOf(item.id) },
        async (tries) => {
          const trial = await tryOut(task, key);
          const spend = { ...trial.spend, metricCalls: 1 };
          const { errorMessage } = trial.observation;
          // Ctrl-C reaches the agent too, and what it dies of is no failure.
          if (signal.aborted && errorMessage !== undefined) return { spend };
          const drift = pins.driftFrom(record, { isRoutine: true });
          if (drift) return { spend, stop: drift };
          if (trial.isFinal || tries > shop.retries) return { spend, value: trial.observation };
          tell({ kind: "retry", what: `${item.id} for ${candidate.id}`, reason: errorMessage ?? "" });
          return { spend };
        },
        executor.remote !== undefined,
      );
      tell({
        kind: "attempt",
        candidateId: candidate.id,
        profileId,
        itemId: item.id,
        outcome: observation.outcome,
        isSaved,
        costUsd: journal.usage.costUsd,
      });
      return observation;
    },

    propose(key, input) {
      return once<OptimizerReply>(key, { proposalCalls: 1 }, async (tries) => {
        tell({ kind: "proposing" });
        try {
          const reply = (await optimizer?.propose(structuredClone(input), { abortSignal: signal })) as
            Partial<OptimizerReply> | undefined;
          const proposals = proposalSchema.array().safeParse(reply?.proposals).data;
          const calls = Number(optimizer?.name === "reflective" || reply?.usage !== undefined);
          const value = proposals
            ? { proposals, problem: reply?.problem }
            : { proposals: [], problem: "A reply held no list of proposals." };
          return { value, spend: { proposalCalls: 1, ...spendOn(calls, reply ?? {}, optimizer?.price) } };
        } catch (error) {
          const [spend, reason] = [{ proposalCalls: 1 }, describeError(error)];
          if (tries > shop.retries)
            return {
              spend,
              stop: new CheckreinError("CHECKREIN_TOO_LITTLE_EVIDENCE", `The optimizer failed: ${reason}`),
            };
          if (!signal.aborted) tell({ kind: "retry", what: "the optimizer", reason });
          return { spend };
        }
      });
    },

    allowRound: (key, state) =>
      once(key, {}, () => Promise.resolve({ value: allowanceFor(record, record.budget, journal.usage, state) })),

    pause: (key, reason) => once(key, {}, () => Promise.resolve({ value: reason.message, stop: reason })),
  };
}
