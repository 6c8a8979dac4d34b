// Who is champion, and what that proves.
import { count } from "@checkrein/contracts";
import { SHARED_AGREEMENT } from "../../alignment/agreement.js";
import { pValue, points, range } from "../../reports/figures.js";
import { differenceOver } from "../../stats/difference.js";
import { holm } from "../../stats/exact-tests.js";
import { signFlipP } from "../../stats/sign-flip.js";
import type { ExperimentSelection, PromotionTest, Standing } from "../../types/experiment-records.js";
import type { Split } from "../../types/experiment.js";
import { BASELINE, type Campaign } from "../schema.js";
import { PASS_RATE, samplesOf } from "./metrics.js";
import { meetsGates, type Evidence } from "./ranking.js";

export interface Decision {
  outcome: "promote" | "retain" | "reject";
  championCandidateId: string | null;
  selection: ExperimentSelection;
}

export function decidingSplit({ splits }: Campaign): Split {
  return splits.test ? "test" : "validation";
}

/** The standings of the leader and the baseline must have their test gates. */
export function decide(ranking: Standing[], evidence: Evidence): Decision {
  const { rule, alpha, margin } = evidence.campaign.promotion;
  const [leader] = ranking;
  const variants = ranking.filter(({ candidateId }) => candidateId !== BASELINE);
  const baseline = ranking.find((standing) => !variants.includes(standing));
  const challenger = leader === baseline ? undefined : leader;
  const tests = challenger
    ? evidence.campaign.profiles.map((profileId) => testLeader(variants, profileId, evidence))
    : [];
  const isImprovementShown = tests.length > 0 && tests.every(({ p }) => p <= alpha * (1 + 1e-9));
  const isNoWorse = tests.every(({ difference }) => difference.interval[0] > -margin);
  const meetsRule = { superior: isImprovementShown, "non-inferior": isNoWorse, gates: true }[rule];

  const champion =
    challenger && meetsGates(challenger) && meetsRule
      ? challenger
      : baseline && meetsGates(baseline)
        ? baseline
        : undefined;
  const outcome = champion === undefined ? "reject" : champion === baseline ? "retain" : "promote";
  const sentences = [
    challenger === undefined &&
      (variants.length > 0
        ? "No candidate ranks above the baseline."
        : "There is no valid candidate but the baseline."),
    challenger &&
      `${challenger.candidateId} leads, with improvement ${isImprovementShown ? "shown" : "not shown"}: ${tests.map(describeTest).join("; ")}.`,
    challenger &&
      rule === "non-inferior" &&
      `It is ${isNoWorse ? "" : "not "}shown to be within ${points(margin).slice(1)} points of the baseline.`,
    challenger && !meetsGates(challenger) && "It misses a gate.",
    outcome === "promote" &&
      rule === "gates" &&
      !isImprovementShown &&
      'It is promoted only because the rule "gates" asks for no proof.',
    outcome === "retain" && "The baseline stays.",
    outcome === "reject" && "The baseline misses a gate, so there is no champion.",
  ];
  const verdict = sentences.filter(Boolean).join(" ");
  return {
    outcome,
    championCandidateId: champion?.candidateId ?? null,
    selection: { ranking, tests, isImprovementShown, verdict },
  };
}

/** Without a test split the leader was chosen on the same cases, so each variant counts as one more try. */
function testLeader(variants: readonly Standing[], profileId: string, evidence: Evidence): PromotionTest {
  const split = decidingSplit(evidence.campaign);
  const metric = evidence.campaign.evaluation.kind === "grader" ? SHARED_AGREEMENT : PASS_RATE;
  const ratesOf = (id: string): Map<string, number> => {
    const scores = evidence.scoresOf(id, split, profileId);
    return scores ? samplesOf(metric, scores) : new Map<string, number>();
  };
  const before = ratesOf(BASELINE);
  const tried = (split === "test" ? variants.slice(0, 1) : variants).map(({ candidateId }) =>
    [...ratesOf(candidateId)].map(([unit, rate]) => rate - (before.get(unit) ?? rate)),
  );
  return { profileId, split, difference: differenceOver(tried[0] ?? []), p: holm(tried.map(signFlipP))[0] ?? 1 };
}

function describeTest({ profileId, split, difference: { value, interval, n }, p }: PromotionTest): string {
  return `${points(value)} points under ${profileId} on ${count(n, `${split} unit`)} (95% interval ${range(interval, points)}, p ${pValue(p)})`;
}
