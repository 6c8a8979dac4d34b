// What every driver does around its processes: check the task, keep the deadline, and validate the output.
import { formatDuration } from "@checkrein/contracts";
import type { AgentDriver, AgentResult, AgentTask } from "./agent-driver.js";
import { checkTask } from "./check-task.js";
import { addKnown, addUsage } from "./usage.js";
import { startTimer } from "./waiting.js";

/** The deadline has become part of `signal`. */
export type AttemptTask = Omit<AgentTask, "timeoutMs">;

export interface DriverDefinition extends Omit<AgentDriver, "run"> {
  /** Runs one process. Any `output` is validated afterwards, and without one it is looked for in `text`. */
  attempt(task: AttemptTask): Promise<AgentResult>;
}

const DEFAULT_REPAIRS = 2;

export function defineDriver(definition: DriverDefinition): AgentDriver {
  const { id, name, can } = definition;
  return {
    id,
    name,
    can,
    async run(task) {
      checkTask(task, definition);
      const started = Date.now();
      const { timeoutMs = Infinity } = task;
      const deadline = new AbortController();
      const timer = startTimer(timeoutMs, () => {
        deadline.abort(new Error(`The agent ran past its deadline of ${formatDuration(timeoutMs)}.`));
      });
      // `any` adds no listener, so one signal can serve any number of runs.
      const signal = AbortSignal.any(task.signal ? [task.signal, deadline.signal] : [deadline.signal]);
      try {
        const result = await runToValidOutput(definition, { ...task, signal });
        const reason: unknown = signal.reason;
        const isLate = result.ending === "aborted" && reason instanceof Error && reason === deadline.signal.reason;
        return {
          ...result,
          ...(isLate && { ending: "timeout", problem: reason.message }),
          durationMs: Date.now() - started,
        };
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

async function runToValidOutput(driver: DriverDefinition, task: AttemptTask): Promise<AgentResult> {
  if (!task.outputSchema) return withoutOutput(await driver.attempt(task));
  const check = (await import("./output-check.js")).outputCheckFor(task.outputSchema);

  let result = await driver.attempt(task);
  for (let repairsLeft = task.maxRepairs ?? DEFAULT_REPAIRS; result.ending === "done"; repairsLeft -= 1) {
    const checked = check(result);
    if ("output" in checked) return { ...result, ...checked };

    const problem = `The output does not match the schema: ${checked.fault}.`;
    const maxCostUsd = task.maxCostUsd === undefined ? undefined : task.maxCostUsd - (result.costUsd ?? 0);
    const canRepair = driver.can.resume && result.sessionId !== undefined && (maxCostUsd ?? Infinity) > 0;
    if (repairsLeft === 0 || !canRepair) return withoutOutput({ ...result, ending: "invalid-output", problem });

    const prompt = `${problem} Do no more work: only give your answer again, in the right shape.`;
    result = joinResults(result, await driver.attempt({ ...task, prompt, resume: result.sessionId, maxCostUsd }));
  }
  return withoutOutput(result);
}

/** Two runs of one session as one. */
export function joinResults(earlier: AgentResult, later: AgentResult): AgentResult {
  return {
    ...later,
    text: later.text || earlier.text,
    sessionId: later.sessionId ?? earlier.sessionId,
    usage: earlier.usage && later.usage ? addUsage(earlier.usage, later.usage) : (earlier.usage ?? later.usage),
    costUsd: addKnown(earlier.costUsd, later.costUsd),
    modelCalls: addKnown(earlier.modelCalls, later.modelCalls),
    unpricedModelCalls: addKnown(earlier.unpricedModelCalls, later.unpricedModelCalls),
  };
}

function withoutOutput(result: AgentResult): AgentResult {
  const copy = { ...result };
  delete copy.output;
  return copy;
}
