// Trying a candidate by grading a labelled run with its rubric. No agent is started.
import { isExpectedError } from "@checkrein/contracts";
import { agreementOf } from "../alignment/agreement.js";
import { parseRubric } from "../alignment/files.js";
import { gradeRun } from "../grading/index.js";
import { Planner, type GradingPlan } from "../project/plan.js";
import { tokenMetrics } from "../records/metrics.js";
import { readCase, readRun } from "../records/run.js";
import { readEvidence } from "../run/evidence.js";
import type { Rubric } from "../types/alignment.js";
import type { GradedAssertion } from "../types/records.js";
import type { Files } from "./candidates.js";
import { planAnnotations, type GraderEvaluation } from "./planning/annotations.js";
import { warnIfUnpriced } from "./planning/prices.js";
import { spendOnJudging, sumOf } from "./spend.js";
import type { Ground, Trials } from "./trials.js";

export async function judgeTrials(ground: Ground, evaluation: GraderEvaluation): Promise<Trials> {
  const { project, campaign, pins } = ground;
  const { allowedAssertionAdditions: additions, scoreTolerance } = evaluation;
  const { file, splits, annotations, rubrics } = await planAnnotations(ground, evaluation);
  const planners = new Map(
    campaign.profiles.map((profile) => [profile, new Planner(project, { profile, isPinned: true })]),
  );
  const planOf = (planner: Planner, name: string, { id, assertions }: Rubric): GradingPlan =>
    planner.planGrading({ id, file: name, name, definition: { prompt: "", assertions } }, false);
  for (const planner of planners.values()) {
    for (const plan of [...rubrics].map(([name, rubric]) => planOf(planner, name, rubric))) {
      planner.requirePrograms(plan);
      for (const program of planner.needsOf(plan).flatMap((need) => planner.locate(need.program) ?? []))
        pins.addProgram(program);
      warnIfUnpriced(
        plan.assertions.map(({ plugin, config }) => plugin.inspect?.(config, plan.setting) ?? {}),
        ground,
      );
    }
  }

  return {
    splits,
    cargo: [file, ...[...annotations.values()].map(({ runDir }) => runDir)],
    pathOf: () => file,
    judgeCallsOf(id) {
      const rubricPath = annotations.get(id)?.rubricPath ?? "";
      return (rubrics.get(rubricPath)?.assertions.length ?? 0) + (additions[rubricPath]?.length ?? 0);
    },
    faultIn: (files) =>
      [...rubrics].map(([name, before]) => faultInRubric(files, name, before, additions[name])).find(Boolean),
    async run({ item, profileId, split }, { files, context: { abortSignal } }) {
      const [annotation, planner] = [annotations.get(item.id), planners.get(profileId)];
      if (!annotation || !planner) throw new Error(`${item.id} was not planned.`);
      const { runDir, rubricPath } = annotation;
      const plan = planOf(planner, rubricPath, parseRubric(files[rubricPath] ?? "", rubricPath));
      const run = { ...readEvidence(readRun(runDir)), case: readCase(runDir) };
      const grading = planner
        .maskerFor([])
        .value(await gradeRun(run, plan.assertions, { ...plan.setting, abortSignal }));

      const spend = sumOf(grading.assertions.map((graded) => spendOnJudging(graded, project)));
      const { metrics, disagreements } = agreementOf(annotation, grading, {
        scoreTolerance,
        additions: additions[rubricPath] ?? [],
      });
      const durationMs = grading.assertions.reduce((sum, graded) => sum + graded.durationMs, 0);
      const errorMessage = grading.assertions.find(wasNotReached)?.errorMessage;
      const figures = {
        ...metrics,
        ...tokenMetrics(
          "harness",
          grading.assertions.flatMap(({ usage }) => usage ?? []),
        ),
        ...(grading.caseScore !== null && { score: grading.caseScore }),
        ...(spend.unpricedModelCalls === 0 && { "cost.usd": spend.costUsd }),
        durationMs,
        "phase.gradingMs": durationMs,
      };
      const feedback = [
        `By ${rubricPath}:`,
        ...disagreements,
        annotation.feedback && `The labeller's reason: ${annotation.feedback}`,
      ];
      const observation = {
        outcome: errorMessage !== undefined ? "infra-error" : disagreements.length > 0 ? "failed" : "passed",
        metrics: figures,
        feedback: split === "train" && disagreements.length > 0 ? feedback.filter(Boolean).join("\n") : undefined,
        errorMessage,
      } as const;
      return { observation, spend, isFinal: errorMessage === undefined };
    },
  };
}

/** A judge that replied with no verdict has abstained. One that never replied says nothing about the rubric. */
function wasNotReached({ errorMessage, detail }: GradedAssertion): boolean {
  return errorMessage !== undefined && (detail as { rawReply?: string } | undefined)?.rawReply === undefined;
}

function faultInRubric(files: Files, name: string, before: Rubric, mayAdd: readonly string[] = []): string | undefined {
  try {
    const rubric = parseRubric(files[name] ?? "", name);
    const [had = [], has = []] = [before, rubric].map(({ assertions }) => assertions.map(({ id }) => id));
    const [lost, added] = [had.find((id) => !has.includes(id)), has.find((id) => ![...had, ...mayAdd].includes(id))];
    if (rubric.id !== before.id) return `${name} must keep its id.`;
    if (lost !== undefined) return `${name} must keep the assertion "${lost}".`;
    return added === undefined ? undefined : `${name} adds "${added}", which is not in "allowedAssertionAdditions".`;
  } catch (error) {
    if (isExpectedError(error)) return error.message;
    throw error;
  }
}
