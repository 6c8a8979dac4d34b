// Whether a campaign could succeed at all: its gates with perfect results, and its budget at worst.
import { count } from "@checkrein/contracts";
import { differenceOver } from "../../stats/difference.js";
import { shareInterval } from "../../stats/intervals.js";
import type { Candidate, ExperimentDesign, Spend } from "../../types/experiment-records.js";
import type { Split } from "../../types/experiment.js";
import { BYTES, isShare } from "../deciding/metrics.js";
import { decidingSplit } from "../deciding/promotion.js";
import type { Campaign, Gate } from "../schema.js";
import type { Fault } from "./rules.js";

type Design = Pick<ExperimentDesign, "campaign" | "splits">;

/** Upper bounds, but for what is tried again. */
export interface Projection extends Pick<Spend, "metricCalls" | "judgeCalls" | "proposalCalls"> {
  candidates: number;
}

const MOST_DRAWS = 1e7;
const MOST_UNITS = 100_000;

export function unitsIn({ splits }: Design, split: Split): number {
  return new Set(splits[split]?.map(({ unit }) => unit)).size;
}

/** The level that the leader's own p-value must reach. */
export function strictestAlpha(campaign: Campaign): number {
  return campaign.promotion.alpha / (campaign.splits.test ? 1 : Math.max(1, campaign.variants.length));
}

/** The attempts that a search spends on so many candidates, and that deciding among `finalists` then takes. */
export function workFor(
  { campaign, splits }: Design,
  searched: number,
  finalists: number,
  weightOf: (id: string) => number = () => 1,
): number {
  const { profiles, repetitions, optimizer } = campaign;
  const [train = 0, validation = 0, test = 0] = (["train", "validation", "test"] as const).map((split) =>
    (splits[split] ?? []).reduce((sum, { id }) => sum + weightOf(id), 0),
  );
  const deciding = finalists * (validation + (optimizer ? 0 : train)) + Math.min(2, finalists) * test;
  return profiles.length * (searched * (train + validation) * repetitions.search + deciding * repetitions.promotion);
}

export function projectWork(design: Design, judgeCallsOf: (id: string) => number): Projection {
  const { optimizer, variants, budget } = design.campaign;
  const authored = variants.length + 1;
  const room = optimizer ? Math.max(0, budget.maxCandidates - authored) : 0;
  const proposalCalls = Math.min(budget.maxProposalCalls, room * budget.patience);
  const candidates = authored + Math.min(room, proposalCalls * (optimizer?.config.proposalsPerIteration ?? 0));
  const counts = optimizer
    ? ([candidates, Math.min(candidates, optimizer.promotionTopK + 1)] as const)
    : ([0, candidates] as const);
  return {
    candidates,
    metricCalls: workFor(design, ...counts),
    judgeCalls: workFor(design, ...counts, judgeCallsOf),
    proposalCalls,
  };
}

export function faultsInReach(design: Design, projected: Projection, authored: readonly Candidate[]): Fault[] {
  const { budget, objectives, optimizer } = design.campaign;
  const limits = [
    ["maxCandidates", projected.candidates, "candidate"],
    ["maxMetricCalls", projected.metricCalls, "attempt"],
    ["maxJudgeCalls", projected.judgeCalls, "judge call"],
  ] as const;
  const fitsSomeone = ({ metric, min = 0, max = Infinity }: Gate): boolean =>
    metric !== BYTES ||
    optimizer !== undefined ||
    authored.some(({ sourceBytes }) => sourceBytes >= min && sourceBytes <= max);
  return [
    ...limits.map(
      ([field, needed, noun]): Fault =>
        needed > budget[field] && [
          ["budget", field],
          `it may take ${count(needed, noun)}, and this allows ${budget[field]}. Raise it, or make the campaign smaller.`,
        ],
    ),
    optimizer &&
      projected.proposalCalls === 0 && [
        ["budget"],
        'it leaves no room for a proposal. Raise "maxCandidates" or "maxProposalCalls".',
      ],
    ...objectives.constraints.flatMap((gate, index): Fault[] => {
      const problem = fitsSomeone(gate)
        ? whyOutOfReach(gate, unitsIn(design, gate.split))
        : "no candidate has such a size. Change the bound.";
      return [problem !== undefined && [["objectives", "constraints", index], problem]];
    }),
    faultInPromotion(design),
  ];
}

function whyOutOfReach({ metric, split, min = 0, max = 1, confidence }: Gate, units: number): string | undefined {
  if (!confidence) return undefined;
  if (confidence.method === "percentile-bootstrap" && confidence.resamples * units > MOST_DRAWS)
    return `${confidence.resamples} resamples of ${units} cases are over ${MOST_DRAWS} draws. Lower "resamples".`;
  const best = min <= 0 ? 0 : max >= 1 ? 1 : (min + max) / 2;
  const isEnough = (n: number): boolean => {
    const [low, high] = isShare(metric) ? shareInterval(best, n, confidence) : [min, max];
    return n >= confidence.minSamples && low >= min && high <= max;
  };
  return isEnough(units)
    ? undefined
    : `with ${count(units, "case")} in ${split}, not even perfect results would meet it. ${adviceOn(isEnough)}`;
}

function faultInPromotion(design: Design): Fault {
  const { campaign } = design;
  const { rule, margin } = campaign.promotion;
  const split = decidingSplit(campaign);
  const isEnough = (n: number): boolean =>
    rule === "superior"
      ? 0.5 ** n <= strictestAlpha(campaign)
      : differenceOver(Array<number>(n).fill(1)).interval[0] > -margin;
  const units = unitsIn(design, split);
  return (
    rule !== "gates" &&
    !isEnough(units) && [
      ["promotion"],
      `with ${count(units, "independent case")} in ${split}, no candidate could be shown ${rule}, even by winning each. ${adviceOn(isEnough)}`,
    ]
  );
}

function adviceOn(isEnough: (n: number) => boolean): string {
  for (let n = 1; n <= MOST_UNITS; n++) if (isEnough(n)) return `${count(n, "case")} would do.`;
  return "No number of cases would do, so relax the bound.";
}
