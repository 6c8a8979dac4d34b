// What a run has spent. A message has a first count of its own tokens; a result has the true figures, and the cost.
import { asPayload, type Payload } from "@checkrein/adapters-core";
import {
  addUsage,
  NO_USAGE,
  objectsIn,
  totalTokens,
  usageIn,
  usageSince,
  type AgentEvent,
  type Usage,
} from "@checkrein/adapters-core/driver";

interface Spent {
  usage: Usage;
  costUsd?: number;
}

export const API_KEYS = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cache_read_input_tokens",
  cacheCreation: "cache_creation_input_tokens",
};
const MODEL_KEYS = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadInputTokens",
  cacheCreation: "cacheCreationInputTokens",
};

/** Enough to cover the sub-agents whose lines can come between those of one message. */
const REMEMBERED_MESSAGES = 1000;

export class Spending {
  modelCalls: number | undefined;
  readonly #isResumed: boolean;
  readonly #counted = new Set<string>();
  #told: Spent = { usage: NO_USAGE };
  #atLastResult: Spent = { usage: NO_USAGE };

  constructor(isResumed: boolean) {
    this.#isResumed = isResumed;
  }

  /** Each block of a message comes on a line of its own, with the same usage. */
  afterMessage(message: Payload): AgentEvent[] {
    const id = message.optionalText("id") ?? "";
    const figures = message.optionalObject("usage");
    const usage = figures ? usageIn(figures, API_KEYS) : NO_USAGE;
    if (totalTokens(usage) === 0 || this.#counted.has(id)) return [];
    if (this.#counted.size >= REMEMBERED_MESSAGES) this.#counted.delete(this.#counted.values().next().value ?? "");
    this.#counted.add(id);
    this.modelCalls = (this.modelCalls ?? 0) + 1;
    return this.#tell({ usage: addUsage(this.#told.usage, usage) });
  }

  afterResult(result: Payload): AgentEvent[] {
    if (!result.has("usage", "total_cost_usd")) return [];
    this.#atLastResult = this.#ownTotal(result);
    return this.#tell(this.#atLastResult);
  }

  /** `modelUsage` and `total_cost_usd` cover the whole session. `usage` is this turn's, less its sub-agents. */
  #ownTotal(result: Payload): Spent {
    const before = this.#atLastResult;
    const recent = this.#isResumed ? sumOverModels(result.raw("model_usage_since_last_result")) : undefined;
    if (recent) return { usage: addUsage(before.usage, recent.usage), costUsd: (before.costUsd ?? 0) + recent.costUsd };

    const turn = result.optionalObject("usage");
    const ofTurns = addUsage(before.usage, turn ? usageIn(turn, API_KEYS) : NO_USAGE);
    const ofSession = sumOverModels(result.raw("modelUsage"))?.usage ?? ofTurns;
    const mayHoldEarlierRuns = this.#isResumed && totalTokens(ofSession) > totalTokens(ofTurns);
    return mayHoldEarlierRuns
      ? { usage: ofTurns }
      : { usage: ofSession, costUsd: result.optionalNumber("total_cost_usd") };
  }

  #tell(total: Spent): AgentEvent[] {
    const usage = usageSince(this.#told.usage, total.usage);
    const costUsd = total.costUsd === undefined ? undefined : Math.max(0, total.costUsd - (this.#told.costUsd ?? 0));
    this.#told = { usage: addUsage(this.#told.usage, usage), costUsd: (this.#told.costUsd ?? 0) + (costUsd ?? 0) };
    return [{ kind: "usage", usage, costUsd }];
  }
}

function sumOverModels(byModel: unknown): Required<Spent> | undefined {
  if (!asPayload(byModel)) return undefined;
  const models = objectsIn(Object.values(byModel as object));
  return {
    usage: models.map((model) => usageIn(model, MODEL_KEYS)).reduce(addUsage, NO_USAGE),
    costUsd: models.reduce((sum, model) => sum + (model.optionalNumber("costUSD") ?? 0), 0),
  };
}
