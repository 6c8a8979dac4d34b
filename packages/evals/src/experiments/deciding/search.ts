// Rounds of proposals. Validation ranks the candidates, and only train results are ever passed on.
import { clip } from "@checkrein/contracts";
import { mean } from "../../stats/rates.js";
import type { Candidate, SplitItem } from "../../types/experiment-records.js";
import type { OptimizerInput, Proposal } from "../../types/experiment.js";
import { candidateOf, changesIn, filesOf } from "../candidates.js";
import type { OptimizerSettings } from "../schema.js";
import { rotated, type Lab } from "./lab.js";
import { PASS_RATE, itemValue } from "./metrics.js";
import { meetsGates, rank } from "./ranking.js";

const MOST_ALTERNATIVES = 2;

interface Field {
  /** The leader first. */
  ranked: Candidate[];
  /** The widest coverage first. */
  frontier: Candidate[];
}

export async function search(
  lab: Lab,
  settings: OptimizerSettings,
  start: readonly Candidate[],
): Promise<{ finalists: Candidate[]; ending: string }> {
  const members = [...start];
  const rejected: OptimizerInput["rejected"] = [];
  await lab.evaluate("search", members, ["train", "validation"]);
  let field = fieldOf(members, lab);

  for (let [rounds, staleRounds] = [0, 0]; ; rounds++) {
    const allowance = await lab.steps.allowRound(`round ${rounds + 1}`, {
      rounds,
      staleRounds,
      candidates: lab.candidates.length,
    });
    if ("ending" in allowance) {
      const best = field.ranked.filter((one) => one !== lab.baseline).slice(0, settings.promotionTopK);
      return { finalists: [lab.baseline, ...best], ending: allowance.ending };
    }
    const [parent = lab.baseline] =
      settings.candidateSelection === "pareto" ? rotated(field.frontier, rounds) : field.ranked;
    const others = settings.mergeFrontier
      ? field.frontier.filter((one) => one !== parent).slice(0, MOST_ALTERNATIVES)
      : [];
    const input = { ...inputFor(parent, others, lab), rejected: [...rejected], count: allowance.room };
    const { proposals, problem } = await lab.steps.propose(`proposal ${rounds + 1}`, input);
    if (problem !== undefined) rejected.push({ rationale: "", reason: problem });

    const entrants: Candidate[] = [];
    for (const proposal of proposals.slice(0, allowance.room)) {
      const entrant = await enter(proposal, parent, rounds, settings, lab);
      if (typeof entrant === "string") rejected.push({ rationale: proposal.rationale ?? "", reason: entrant });
      else entrants.push(entrant);
    }
    await lab.evaluate("search", entrants, ["train", "validation"]);
    members.push(...entrants);
    field = fieldOf(members, lab);
    const idle = entrants.filter((one) => one !== field.ranked[0] && !field.frontier.includes(one));
    rejected.push(
      ...idle.map(({ rationale = "" }) => ({ rationale, reason: "It did no better than an earlier candidate." })),
    );
    staleRounds = idle.length < entrants.length ? 0 : staleRounds + 1;
  }
}

/** The candidate, if it has earned a full evaluation, or else why not. The optimizer reads that. */
async function enter(
  { updates, rationale }: Proposal,
  parent: Candidate,
  round: number,
  { algorithm, minibatch }: OptimizerSettings,
  lab: Lab,
): Promise<Candidate | string> {
  const { baseline } = lab;
  const stranger = Object.keys(updates).find((file) => !Object.hasOwn(baseline.components, file));
  if (stranger !== undefined) return `${clip(stranger, 200)} is not a file that may change.`;
  let number = lab.candidates.length;
  while (lab.candidates.some(({ id }) => id === `candidate-${number}`)) number++;
  const origin = {
    id: `candidate-${number}`,
    parentIds: [parent.id],
    proposer: typeof algorithm === "string" ? algorithm : algorithm.name,
    rationale,
  };
  const candidate = candidateOf(origin, changesIn({ ...parent.components, ...updates }, baseline.components), baseline);
  if (lab.candidates.some(({ candidateHash }) => candidateHash === candidate.candidateHash))
    return "Those very files have been tried.";
  // A validation command's output may quote any file of the subject.
  if ((await lab.admit(candidate)) !== undefined) return "Its files failed the subject's validation.";
  if (minibatch === undefined) return candidate;

  const items = rotated(lab.itemsOf("train"), round * minibatch).slice(0, minibatch);
  await lab.evaluate("search", [candidate], ["train"], items);
  if (mean(trainScores(candidate, lab, items)) >= mean(trainScores(parent, lab, items)) - 1e-9) return candidate;
  const reason = `It did worse than ${parent.id} on a sample of the train cases.`;
  lab.drop(candidate, reason);
  return reason;
}

/** For each profile and train item. A partial score shows progress that no pass does yet. */
function trainScores({ id }: Candidate, lab: Lab, only?: readonly SplitItem[]): number[] {
  const isOfAgents = lab.campaign.evaluation.kind === "agent";
  return lab.campaign.profiles
    .flatMap((profileId) => lab.scoresOf(id, "train", profileId)?.items ?? [])
    .filter(({ item }) => only?.includes(item) ?? true)
    .map(({ observations }) =>
      mean([PASS_RATE, isOfAgents ? "score" : PASS_RATE].map((metric) => itemValue(metric, observations) ?? 0)),
    );
}

function fieldOf(members: readonly Candidate[], lab: Lab): Field {
  const standings = rank(members, lab);
  const memberOf = ({ candidateId }: { candidateId: string }): Candidate[] =>
    members.filter(({ id }) => id === candidateId);
  const pool = (standings.some(meetsGates) ? standings.filter(meetsGates) : standings).flatMap(memberOf);
  const scores = pool.map((candidate) => trainScores(candidate, lab));
  const covers = (a: readonly number[], b: readonly number[]): boolean => a.every((score, at) => score >= (b[at] ?? 0));
  const frontier = pool.flatMap((candidate, index) => {
    const own = scores[index] ?? [];
    // Of two that tie on every case, the better ranked stays.
    const isBeaten = scores.some(
      (other, at) => at !== index && covers(other, own) && (at < index || !covers(own, other)),
    );
    const coverage = own.filter((score, at) => scores.every((other) => score >= (other[at] ?? 0))).length;
    return isBeaten ? [] : { candidate, coverage };
  });
  return {
    ranked: standings.flatMap(memberOf),
    frontier: frontier.sort((a, b) => b.coverage - a.coverage).map(({ candidate }) => candidate),
  };
}

function inputFor(
  parent: Candidate,
  others: readonly Candidate[],
  lab: Lab,
): Omit<OptimizerInput, "rejected" | "count"> {
  const { evaluation, objectives, profiles } = lab.campaign;
  const files = filesOf(parent, lab.baseline);
  const results = profiles.flatMap((profileId) =>
    (lab.scoresOf(parent.id, "train", profileId)?.items ?? []).map(({ item, observations }) => ({
      id: item.id,
      profileId,
      passRate: itemValue(PASS_RATE, observations) ?? 0,
      feedback: [...new Set(observations.flatMap(({ feedback }) => feedback ?? []))],
    })),
  );
  return {
    kind: evaluation.kind,
    parent: { id: parent.id, files },
    alternatives: others.map((other) => ({ id: other.id, files: changesIn(filesOf(other, lab.baseline), files) })),
    objectives,
    results: results.sort((a, b) => a.passRate - b.passRate),
    ...(evaluation.kind === "grader" && { allowedAssertionAdditions: evaluation.allowedAssertionAdditions }),
  };
}
