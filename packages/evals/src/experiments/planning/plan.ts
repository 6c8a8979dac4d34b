// What a campaign would do, and what it could show.
import { withTempFolder } from "@checkrein/workspace";
import { openProject, type Project, type ProjectOptions } from "../../project/config.js";
import { detectableGain } from "../../stats/power.js";
import type { ExperimentDesign } from "../../types/experiment-records.js";
import type { Budget, Split } from "../../types/experiment.js";
import { filesOf } from "../candidates.js";
import { invalidBaseline } from "../deciding/procedure.js";
import { decidingSplit } from "../deciding/promotion.js";
import type { Campaign } from "../schema.js";
import { validate } from "../validation.js";
import { strictestAlpha, unitsIn, type Projection } from "./feasibility.js";
import { prepare } from "./prepare.js";

export interface ExperimentPlan {
  id: string;
  mode: ExperimentDesign["mode"];
  file: string;
  subjectRoot: string;
  profiles: string[];
  /** How many cases or annotations each has. */
  splits: Partial<Record<Split, number>>;
  mutableFiles: string[];
  projected: Projection;
  budget: Budget;
  promotion: Campaign["promotion"];
  /** The smallest gain in pass rate that would be shown four times in five, or null if there is none. */
  detectable: { gain: number | null; split: Split; units: number; repetitions: number; alpha: number };
  warnings: string[];
}

/** Makes every check that a run would, and runs the subject's validation. It calls no model, and writes no record. */
export async function planExperiment(
  file: string,
  options: ProjectOptions & { mode?: ExperimentPlan["mode"] } = {},
): Promise<ExperimentPlan> {
  return planIn(await openProject(options), file, options.mode);
}

export async function planIn(project: Project, given: string, mode?: ExperimentPlan["mode"]): Promise<ExperimentPlan> {
  const warnings = new Set<string>();
  const prepared = await prepare(project, given, mode, (warning) => warnings.add(warning));
  const { campaign, design, baseline, variants, projected, subject, file } = prepared;
  await withTempFolder(async (scratch) => {
    for (const candidate of [baseline, ...variants]) {
      const problem = await validate(prepared, filesOf(candidate, baseline), scratch);
      if (problem !== undefined && candidate === baseline) throw invalidBaseline(problem);
      if (problem !== undefined)
        warnings.add(`The variant ${candidate.id} fails validation, and will be left out. ${problem}`);
    }
  });
  const split = decidingSplit(campaign);
  const [units, repetitions, alpha] = [
    unitsIn(design, split),
    campaign.repetitions.promotion,
    strictestAlpha(campaign),
  ];
  return {
    id: campaign.id,
    mode: design.mode,
    file,
    subjectRoot: subject.root,
    profiles: campaign.profiles,
    splits: Object.fromEntries(Object.entries(design.splits).map(([name, items]) => [name, items.length])),
    mutableFiles: Object.keys(subject.mutable),
    projected,
    budget: campaign.budget,
    promotion: campaign.promotion,
    detectable: { gain: detectableGain(units, repetitions, alpha), split, units, repetitions, alpha },
    warnings: [...warnings],
  };
}
