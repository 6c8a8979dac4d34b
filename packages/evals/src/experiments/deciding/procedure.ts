// A campaign from its candidates to its decision. Records are verified by running this again, so a change to this folder
// that alters a step's key or a figure needs a new version of the record.
import { CheckreinError } from "@checkrein/contracts";
import type { Candidate } from "../../types/experiment-records.js";
import { candidateOf } from "../candidates.js";
import { BASELINE, type Campaign } from "../schema.js";
import type { Lab } from "./lab.js";
import { decide, type Decision } from "./promotion.js";
import { gatesOf, rank } from "./ranking.js";
import { search } from "./search.js";

export function variantsOf({ variants }: Campaign, baseline: Candidate): Candidate[] {
  return variants.map(({ components, ...origin }) =>
    candidateOf({ ...origin, proposer: "author" }, components, baseline),
  );
}

export async function conduct(lab: Lab): Promise<Decision> {
  const { campaign, baseline } = lab;
  const problem = await lab.admit(baseline);
  if (problem !== undefined) throw invalidBaseline(problem);
  const authored = [baseline];
  for (const variant of variantsOf(campaign, baseline))
    if ((await lab.admit(variant)) === undefined) authored.push(variant);

  const searched = campaign.optimizer && (await search(lab, campaign.optimizer, authored));
  const finalists = searched?.finalists ?? authored;
  // Fresh attempts, since those that a search chose by are flattered by that choice.
  await lab.evaluate("promotion", finalists, searched ? ["validation"] : ["train", "validation"]);
  const ranking = rank(finalists, lab);

  const tested = finalists.filter(({ id }) => id === BASELINE || id === ranking[0]?.candidateId);
  if (campaign.splits.test) await lab.evaluate("test", tested, ["test"]);
  for (const candidate of tested)
    ranking
      .find(({ candidateId }) => candidateId === candidate.id)
      ?.gates.push(...gatesOf(candidate, lab, (split) => split === "test"));
  const decision = decide(ranking, lab);
  return { ...decision, selection: { ...decision.selection, searchEnding: searched?.ending } };
}

export function invalidBaseline(problem: string): CheckreinError {
  return new CheckreinError(
    "CHECKREIN_BAD_DEFINITION",
    `The subject fails validation as it is, so mend that first. ${problem}`,
  );
}
