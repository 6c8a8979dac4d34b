// What a step counts against the budget.
import { totalTokens } from "@checkrein/adapters-core/driver";
import type { Project } from "../project/config.js";
import type { CasePlan } from "../project/plan.js";
import { priceOf } from "../run/spending.js";
import type { Price } from "../types/definitions.js";
import type { Usage } from "../types/events.js";
import type { Spend } from "../types/experiment-records.js";
import type { GradedAssertion, StoredRun } from "../types/records.js";

function tokensIn(usage: Usage | undefined): number {
  return usage ? totalTokens(usage) : 0;
}

/** Of some calls to one model. The config's price stands in for one that was not reported. */
export function spendOn(
  calls: number,
  { usage, costUsd }: { usage?: Usage; costUsd?: number },
  price: Price | undefined,
): Pick<Spend, "tokens" | "costUsd" | "unpricedModelCalls"> {
  const cost = costUsd ?? (usage && price && priceOf(usage, price));
  return { tokens: tokensIn(usage), costUsd: cost ?? 0, unpricedModelCalls: cost === undefined ? calls : 0 };
}

export function spendOnJudging(
  { usage, costUsd, modelCalls = 0, detail }: GradedAssertion,
  { config }: Project,
): Partial<Spend> {
  const { model = "", rawReply } = (detail ?? {}) as { model?: string; rawReply?: string };
  // A call that failed outright has used nothing.
  const answered = (usage ?? costUsd ?? rawReply) === undefined ? 0 : modelCalls;
  return { judgeCalls: modelCalls, ...spendOn(answered, { usage, costUsd }, config.prices?.[model]) };
}

/** A run's own accounts take no estimate for a price, and a budget does. So each estimate takes its calls' place there. */
export function spendOnRun(
  { record }: StoredRun,
  { answerer }: CasePlan,
  judging: readonly GradedAssertion[],
  project: Project,
): Spend {
  const { usage, cost, modelAccounting: accounts } = record;
  const estimated = (calls: number, costUsd: number | undefined): Partial<Spend> =>
    costUsd === undefined ? {} : { costUsd, unpricedModelCalls: -calls };
  const answererPrice = project.config.prices?.[answerer.inspection.unpricedModel ?? ""];
  const asAccounted = judging.map(({ costUsd, modelCalls = 0 }) =>
    costUsd === undefined ? { unpricedModelCalls: -modelCalls } : { costUsd: -costUsd },
  );
  return sumOf([
    {
      tokens: tokensIn(usage.agent) + tokensIn(usage.answerer),
      costUsd: accounts.reportedCostUsd,
      unpricedModelCalls: accounts.unpricedModelCalls,
    },
    estimated(accounts.agentCalls, cost?.isEstimate ? cost.usd : undefined),
    estimated(accounts.answererCalls, usage.answerer && answererPrice && priceOf(usage.answerer, answererPrice)),
    ...asAccounted,
    ...judging.map((graded) => spendOnJudging(graded, project)),
  ]);
}

export function sumOf(parts: readonly Partial<Spend>[]): Spend {
  const total = (field: keyof Spend): number => parts.reduce((sum, part) => sum + (part[field] ?? 0), 0);
  return {
    metricCalls: total("metricCalls"),
    judgeCalls: total("judgeCalls"),
    proposalCalls: total("proposalCalls"),
    tokens: total("tokens"),
    costUsd: total("costUsd"),
    unpricedModelCalls: total("unpricedModelCalls"),
  };
}
