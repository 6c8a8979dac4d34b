// What a campaign has found out so far. Each step that costs or varies goes through `Steps`, so that the same procedure
// runs a campaign, resumes it and verifies its record.
import { CheckreinError, clip, count } from "@checkrein/contracts";
import { rateOver } from "../../stats/rates.js";
import type {
  Candidate,
  Evaluation,
  ExperimentDesign,
  ExperimentRecord,
  Phase,
  SplitItem,
} from "../../types/experiment-records.js";
import type { OptimizerInput, OptimizerReply, Split } from "../../types/experiment.js";
import type { Campaign } from "../schema.js";
import { PASS_RATE, metricNames, samplesOf, valueOf, type Observation, type Scores } from "./metrics.js";
import type { Evidence } from "./ranking.js";

export interface Task {
  phase: Phase;
  split: Split;
  profileId: string;
  candidate: Candidate;
  item: SplitItem;
  /** From 1. */
  attempt: number;
}

/** How far a search has come. */
export interface SearchState {
  rounds: number;
  candidates: number;
  staleRounds: number;
}

/** A step is known by its key, and gives the same answer whenever that key comes again. */
export interface Steps {
  concurrency: number;
  /** Stores a candidate, and says why it is invalid if it is. */
  admit(key: string, candidate: Candidate): Promise<{ problem?: string }>;
  attempt(key: string, task: Task): Promise<Observation>;
  propose(key: string, input: OptimizerInput): Promise<OptimizerReply>;
  /** How many candidates the budget allows in the next round, or why the search ends. */
  allowRound(key: string, state: SearchState): Promise<{ room: number } | { ending: string }>;
  /** Throws the first time, and returns on a resume. */
  pause(key: string, reason: CheckreinError): Promise<unknown>;
  onBatch?(phase: Phase, tasks: readonly Task[]): void;
}

export class Lab implements Evidence {
  readonly campaign: Campaign;
  readonly steps: Steps;
  readonly baseline: Candidate;
  readonly candidates: Candidate[] = [];
  readonly #design: Pick<ExperimentDesign, "splits" | "maxInfraRate">;
  readonly #troubles = new Map<string, { status: "invalid" | "dropped"; problem: string }>();
  /** By phase, candidate, split and profile. */
  readonly #scores = new Map<string, Scores>();
  #batches = 0;

  constructor(
    design: Pick<ExperimentDesign, "campaign" | "splits" | "maxInfraRate">,
    baseline: Candidate,
    steps: Steps,
  ) {
    this.campaign = design.campaign;
    this.#design = design;
    this.baseline = baseline;
    this.steps = steps;
  }

  itemsOf(split: Split): SplitItem[] {
    return this.#design.splits[split] ?? [];
  }

  /** Returns why it is invalid, if it is. */
  async admit(candidate: Candidate): Promise<string | undefined> {
    const { problem } = await this.steps.admit(`candidate ${candidate.id}`, candidate);
    this.candidates.push(candidate);
    if (problem !== undefined) this.#troubles.set(candidate.id, { status: "invalid", problem });
    return problem;
  }

  drop({ id }: Candidate, problem: string): void {
    this.#troubles.set(id, { status: "dropped", problem });
  }

  scoresOf(candidateId: string, split: Split, profileId: string): Scores | undefined {
    const inPhase = (phase: Phase): Scores | undefined =>
      this.#scores.get(keyOf({ phase, candidateId, split, profileId }));
    return inPhase("test") ?? inPhase("promotion") ?? inPhase("search");
  }

  /** `only` narrows it to some items. Their attempts then also serve a later, whole evaluation in that phase. */
  async evaluate(
    phase: Phase,
    candidates: readonly Candidate[],
    splits: readonly Split[],
    only?: readonly SplitItem[],
  ): Promise<void> {
    const { profiles, repetitions } = this.campaign;
    const cells = splits.flatMap((split) =>
      (only ?? this.itemsOf(split)).flatMap((item, index) =>
        profiles.flatMap((profileId) =>
          // Side by side and each in turn first, so that a provider's drift hits all alike.
          rotated(candidates, index).map((candidate) => ({
            phase,
            split,
            profileId,
            candidate,
            item,
            observations: [] as Observation[],
          })),
        ),
      ),
    );
    const rounds = Array.from(
      { length: phase === "search" ? repetitions.search : repetitions.promotion },
      (_, round) => round + 1,
    );
    const all = rounds.flatMap((attempt) => cells.map((cell) => ({ ...cell, attempt })));
    const batch = ++this.#batches;

    for (let [due, pass] = [all, 1]; ; pass++) {
      this.steps.onBatch?.(phase, due);
      await eachAtOnce(due, this.steps.concurrency, async (task) => {
        const key = JSON.stringify([phase, task.candidate.id, task.profileId, task.item.id, task.attempt, pass]);
        task.observations[task.attempt - 1] = await this.steps.attempt(key, task);
      });
      due = all.filter(({ observations, attempt }) => isLost(observations[attempt - 1]));
      const bare = cells.find(({ observations }) => observations.every(isLost));
      if (!bare && due.length <= this.#design.maxInfraRate * all.length) break;
      const lost = bare
        ? `every attempt of ${bare.item.id} for ${bare.candidate.id}`
        : `${due.length} of ${count(all.length, "attempt")}`;
      const cause = due[0]?.observations.find(isLost)?.errorMessage ?? "";
      const reason = new CheckreinError(
        "CHECKREIN_TOO_LITTLE_EVIDENCE",
        `Infrastructure errors took ${lost}. The first: ${clip(cause, 400)}`,
      );
      await this.steps.pause(`batch ${batch} pass ${pass}`, reason);
    }

    const found = new Map<string, Scores>();
    for (const { split, profileId, candidate, item, observations } of cells) {
      const empty: Scores = { phase, split, candidateId: candidate.id, profileId, items: [] };
      const scores = found.get(keyOf(empty)) ?? empty;
      scores.items.push({ item, observations });
      found.set(keyOf(scores), scores);
    }
    for (const [key, scores] of found) this.#scores.set(key, scores);
  }

  get findings(): Pick<ExperimentRecord, "candidates" | "evaluations"> {
    const names = metricNames(this.campaign.evaluation.kind);
    return {
      candidates: this.candidates.map(({ id, candidateHash }) => ({
        id,
        candidateHash,
        status: "evaluated",
        ...this.#troubles.get(id),
      })),
      evaluations: [...this.#scores.values()].map((scores) => toEvaluation(scores, names)),
    };
  }
}

/** Starting from the one at `by`. */
export function rotated<Item>(items: readonly Item[], by: number): Item[] {
  return [...items.slice(by % items.length), ...items.slice(0, by % items.length)];
}

function keyOf({ phase, candidateId, split, profileId }: Omit<Scores, "items">): string {
  return JSON.stringify([phase, candidateId, split, profileId]);
}

function isLost(observation: Observation | undefined): boolean {
  return observation?.outcome === "infra-error";
}

/** After a failure no more is started, and what is under way is waited for. */
async function eachAtOnce<Item>(
  items: readonly Item[],
  most: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const [queue, failures] = [items.values(), [] as unknown[]];
  const worker = async (): Promise<void> => {
    for (const item of queue) {
      if (failures.length > 0) return;
      await work(item).catch((error: unknown) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: Math.min(most, items.length) }, worker));
  if (failures.length > 0) throw failures[0];
}

function toEvaluation(scores: Scores, names: readonly string[]): Evaluation {
  const rates = [...samplesOf(PASS_RATE, scores).values()];
  return {
    ...scores,
    rate: rates.length > 0 ? rateOver(rates) : null,
    metrics: Object.fromEntries(
      names.flatMap((name) => [valueOf(name, scores)].flatMap((value) => (value === undefined ? [] : [[name, value]]))),
    ),
    items: scores.items.map(({ item, observations }) => ({
      id: item.id,
      attempts: observations.map(({ outcome, run, errorMessage }, index) => ({
        attempt: index + 1,
        outcome,
        runDir: run?.dir,
        errorMessage,
      })),
    })),
  };
}
