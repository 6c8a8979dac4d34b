// Trying a candidate by running an agent on a case, in a copy of the subject that is that attempt's alone.
import path from "node:path";
import { clip } from "@checkrein/contracts";
import { toPosix } from "@checkrein/workspace";
import { describeEvents } from "../assertions/rubric/events.js";
import { rubricSchema } from "../assertions/rubric/config.js";
import { hashOf } from "../definitions/values.js";
import { foldersOf } from "../project/plan.js";
import { provenanceFinder } from "../project/provenance.js";
import { metricsOf } from "../records/metrics.js";
import { readEvents } from "../records/run.js";
import { problemsOf } from "../reports/attempts.js";
import { runAttempt } from "../run/attempt.js";
import type { GradedAssertion, StoredRun } from "../types/records.js";
import { planCases } from "./planning/cases.js";
import { verdictHash } from "./records/journal.js";
import { withCopy } from "./subject.js";
import { spendOnRun } from "./spend.js";
import type { Ground, Trials } from "./trials.js";

const EXCERPT = { maxEvents: 12, maxAgentChars: 1500, maxToolChars: 1000, toolDetail: "inputs-and-results" };

export async function agentTrials(ground: Ground): Promise<Trials> {
  const { project, subject } = ground;
  const { splits, profiles } = await planCases(ground);
  const [first] = profiles.values();
  const provenanceOf = await provenanceFinder(project, undefined, hashOf(subject.tree));

  return {
    splits,
    cargo: [...profiles.values()].flatMap(({ plans }) => [...plans.values()].flatMap(foldersOf)),
    pathOf: (id) => first?.plans.get(id)?.file ?? "",
    judgeCallsOf: (id) => first?.plans.get(id)?.assertions.filter(({ type }) => type === "rubric").length ?? 0,
    faultIn: () => undefined,
    run: ({ item, profileId, candidate, split }, { files, scratch, context, mayRetry }) =>
      withCopy(subject, files, scratch, async (copy) => {
        const { planner, plans } = profiles.get(profileId) ?? {};
        const unbound = plans?.get(item.id);
        if (!planner || !unbound) throw new Error(`${item.id} was not planned.`);
        const plan = planner.forSubject(copy).plan(unbound);
        const judging: GradedAssertion[] = [];
        const run = await runAttempt(plan, {
          project,
          provenance: {
            ...provenanceOf(unbound),
            subjectHash: candidate.candidateHash,
            profileId,
            experimentId: context.suiteId,
            candidateId: candidate.id,
          },
          context,
          mayRegrade: mayRetry,
          onAssertionEnd: (graded) => judging.push(graded),
        });
        const { outcome = "infra-error", operationalFailure, problem } = run.record;
        const isLesson = split === "train" && outcome !== "passed" && outcome !== "infra-error";
        const observation = {
          outcome,
          metrics: metricsOf(run),
          feedback: isLesson
            ? feedbackOn(run, plan.masker.text(plan.bound.prompt)).replaceAll(copy, "<subject>")
            : undefined,
          errorMessage: operationalFailure?.reason ?? problem,
          run: { dir: toPosix(path.relative(context.suiteDir, run.dir)), hash: verdictHash(run.dir) ?? "" },
        };
        // Running the agent again would not mend a judge, and would give it a second chance.
        const isFinal = outcome !== "infra-error" || operationalFailure?.phase === "grading";
        return { observation, spend: spendOnRun(run, plan, judging, project), isFinal };
      }),
  };
}

function feedbackOn(run: StoredRun, prompt: string): string {
  const { evidence } = rubricSchema.parse({ type: "rubric", criteria: "-", evidence: EXCERPT });
  return [
    `The task: ${clip(prompt, 1000)}`,
    ...problemsOf({ attempt: 1, outcome: run.record.outcome }, run)
      .slice(0, 10)
      .map((problem) => `What failed: ${clip(problem, 500)}`),
    `The end of the transcript:\n${describeEvents(readEvents(run.dir), evidence, 1)}`,
  ].join("\n");
}
