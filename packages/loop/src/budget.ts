import type { AgentDriver, Usage } from "@checkrein/adapters-core/driver";
import { badUsage, count, formatDuration } from "@checkrein/contracts";

export interface LoopLimits {
  /** The default is 25. */
  maxIterations?: number;
  /** For the whole loop. The gate still judges what the last agent left. */
  maxTimeMs?: number;
  maxCostUsd?: number;
  /** Input and output, less what was read from a cache. */
  maxTokens?: number;
  /** For each agent, and for each verdict. The default is an hour. */
  iterationTimeoutMs?: number;
  /** How many iterations in a row may change nothing. The default is 3. */
  maxStalls?: number;
}

export interface Spending {
  iterations: number;
  durationMs: number;
  /** Undefined if the agent reports none. */
  tokens?: number;
  costUsd?: number;
}

interface Spent {
  usage?: Usage;
  costUsd?: number;
}

/** What the loop has spent, against its limits. */
export class Budget {
  readonly maxIterations: number;
  readonly iterationTimeoutMs: number;
  readonly #limits: LoopLimits;
  readonly #startedAt = Date.now();
  /** By iteration. The last grows as its agent reports, and is replaced by its result. */
  readonly #spent: Spent[][] = [];

  constructor(limits: LoopLimits, { name, can }: AgentDriver) {
    if ((limits.maxCostUsd !== undefined && !can.cost) || (limits.maxTokens !== undefined && !can.usage)) {
      const [what, instead] = can.usage ? ["cost", "tokens or time"] : ["cost or tokens", "iterations or time"];
      const message = `${name} does not report ${what}, so such a limit could not be kept. Limit its ${instead} instead.`;
      throw badUsage(message);
    }
    this.#limits = limits;
    this.maxIterations = limits.maxIterations ?? 25;
    this.iterationTimeoutMs = limits.iterationTimeoutMs ?? 3_600_000;
  }

  get spending(): Spending {
    const all = this.#spent.flat();
    const sum = (amounts: number[]): number | undefined =>
      amounts.length > 0 ? amounts.reduce((a, b) => a + b) : undefined;
    return {
      iterations: this.#spent.length,
      durationMs: Date.now() - this.#startedAt,
      tokens: sum(all.flatMap(({ usage }) => (usage ? usage.input + usage.output + usage.cacheCreation : []))),
      costUsd: sum(all.flatMap(({ costUsd }) => costUsd ?? [])),
    };
  }

  /** Returns what the next agent may spend. */
  startIteration(): { timeoutMs: number; maxCostUsd: number | undefined } {
    const { maxTimeMs = Infinity, maxCostUsd } = this.#limits;
    this.#spent.push([]);
    const { durationMs, costUsd = 0 } = this.spending;
    return {
      timeoutMs: Math.max(1, Math.min(this.iterationTimeoutMs, maxTimeMs - durationMs)),
      maxCostUsd: maxCostUsd === undefined ? undefined : maxCostUsd - costUsd,
    };
  }

  add(spent: Spent): void {
    this.#spent.at(-1)?.push(spent);
  }

  /** An agent's result is the whole of what it spent, where it says. */
  settle({ usage, costUsd }: Spent): void {
    const reported = this.#spent.pop() ?? [];
    const kept = reported.map((one) => ({
      usage: usage ? undefined : one.usage,
      costUsd: costUsd === undefined ? one.costUsd : undefined,
    }));
    this.#spent.push([...kept, { usage, costUsd }]);
  }

  /** Which limit on tokens or cost has been reached, as the end of "It used up". */
  get overspent(): string | undefined {
    const { maxCostUsd = Infinity, maxTokens = Infinity } = this.#limits;
    const { tokens = 0, costUsd = 0 } = this.spending;
    if (costUsd >= maxCostUsd) return `its $${maxCostUsd}`;
    return tokens >= maxTokens ? `its ${count(maxTokens, "token")}` : undefined;
  }

  /** Which limit forbids another iteration. */
  get exhausted(): string | undefined {
    const { maxTimeMs = Infinity } = this.#limits;
    const { iterations, durationMs } = this.spending;
    if (durationMs >= maxTimeMs) return `its ${formatDuration(maxTimeMs)}`;
    return this.overspent ?? (iterations >= this.maxIterations ? `its ${count(iterations, "iteration")}` : undefined);
  }
}
