import type { Usage } from "@checkrein/adapters-core/driver";
import type { SavedCall } from "./journal.js";
import type { RunOptions } from "./options.js";

const CACHE_READ_SHARE = 0.1;

/** In the estimate's unit. */
export function toColdTokens({ input, output, cacheCreation, cacheRead }: Usage): number {
  return Math.round(input + output + cacheCreation + cacheRead * CACHE_READ_SHARE);
}

type Limits = Pick<RunOptions, "maxTokens" | "maxCostUsd">;

/** The limits are for one launch, and the totals for the whole run. */
export class Spending {
  /** Null until some call has said. */
  tokens: number | null = null;
  costUsd: number | null = null;
  readonly #limits: { tokens?: number; costUsd: number };

  constructor(earlier: readonly SavedCall[], { maxTokens, maxCostUsd = Infinity }: Limits) {
    for (const call of earlier) this.add(call);
    this.#limits = {
      tokens: maxTokens === undefined ? undefined : maxTokens + (this.tokens ?? 0),
      costUsd: maxCostUsd + (this.costUsd ?? 0),
    };
  }

  add({ tokens, costUsd }: Pick<SavedCall, "tokens" | "costUsd">): void {
    if (tokens !== undefined) this.tokens = (this.tokens ?? 0) + tokens;
    if (costUsd !== undefined) this.costUsd = (this.costUsd ?? 0) + costUsd;
  }

  /** Undefined if there is no limit. Once the money has run out it is below every floor. */
  tokensLeft(): number | undefined {
    if ((this.costUsd ?? 0) >= this.#limits.costUsd) return -1;
    const left = this.#limits.tokens === undefined ? undefined : this.#limits.tokens - (this.tokens ?? 0);
    return left === 0 ? -1 : left;
  }
}
