// Holding a campaign to its budget.
import { CheckreinError, count } from "@checkrein/contracts";
import type { BudgetUsage, ExperimentDesign, Spend } from "../../types/experiment-records.js";
import type { Budget } from "../../types/experiment.js";
import type { SearchState } from "../deciding/lab.js";
import { workFor } from "../planning/feasibility.js";

/** Each limit, with what counts against it. A call that a kill cut off would otherwise end every resume. */
export function usesOf(usage: BudgetUsage): [limit: keyof Budget, used: number][] {
  return [
    ["maxMetricCalls", usage.metricCalls],
    ["maxJudgeCalls", usage.judgeCalls],
    ["maxProposalCalls", usage.proposalCalls],
    ["maxTokens", usage.tokens],
    ["maxCostUsd", usage.costUsd],
    ["maxUnpricedModelCalls", usage.unpricedModelCalls - usage.cutOffCalls],
    ["maxWallTimeMs", usage.wallTimeMs],
  ];
}

/** What a call will use of these is known only afterwards, so none starts once they are used up. */
const MEASURED: readonly string[] = ["maxTokens", "maxCostUsd", "maxWallTimeMs"];
/** For what is only estimated from the attempts so far. */
const HEADROOM = 1.25;

/** Throws if a call with these counts may not start. */
export function requireBudget(
  budget: Budget,
  usage: BudgetUsage,
  { metricCalls = 0, judgeCalls = 0, proposalCalls = 0 }: Partial<Spend>,
): void {
  const after = {
    ...usage,
    metricCalls: usage.metricCalls + metricCalls,
    judgeCalls: usage.judgeCalls + judgeCalls,
    proposalCalls: usage.proposalCalls + proposalCalls,
  };
  const [limit] =
    usesOf(after).find(
      ([name, used]) => used > budget[name] || (MEASURED.includes(name) && used > 0 && used === budget[name]),
    ) ?? [];
  if (limit === undefined) return;
  const advice =
    limit === "maxUnpricedModelCalls"
      ? 'A model reported no cost. Raise that, or start anew with the model in the config\'s "prices".'
      : "Raise it in the campaign's file, and resume.";
  throw new CheckreinError(
    "CHECKREIN_BUDGET_EXHAUSTED",
    `The budget's ${limit} of ${budget[limit]} is used up. ${advice}`,
  );
}

/** A search ends while there is still enough left to decide among its candidates. */
export function allowanceFor(
  design: ExperimentDesign,
  budget: Budget,
  usage: BudgetUsage,
  { rounds, candidates, staleRounds }: SearchState,
): { room: number } | { ending: string } {
  const { promotionTopK = 0, config } = design.campaign.optimizer ?? {};
  if (candidates >= budget.maxCandidates) return { ending: `It reached maxCandidates, ${budget.maxCandidates}.` };
  if (Math.max(rounds, usage.proposalCalls) >= budget.maxProposalCalls)
    return { ending: `It reached maxProposalCalls, ${budget.maxProposalCalls}.` };
  if (staleRounds >= budget.patience)
    return {
      ending: `It ran out of patience, after ${count(staleRounds, "round")} with no new leader or frontier member.`,
    };

  const room = Math.min(config?.proposalsPerIteration ?? 1, budget.maxCandidates - candidates);
  const growth = workFor(design, room, Math.min(candidates + room, promotionTopK + 1)) / Math.max(1, usage.metricCalls);
  const isShort = ([limit, used]: [keyof Budget, number]): boolean =>
    limit !== "maxProposalCalls" &&
    used * (1 + growth * (MEASURED.includes(limit) ? HEADROOM : 1)) > budget[limit] + 1e-6;
  const [short] = usesOf(usage).find(isShort) ?? [];
  return short ? { ending: `It kept the rest of ${short} for promotion and the test.` } : { room };
}
