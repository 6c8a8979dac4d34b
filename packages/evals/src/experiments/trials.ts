// What a candidate is tried on: agents on cases, or a judge on labelled runs.
import { totalTokens } from "@checkrein/adapters-core/driver";
import type { Project } from "../project/config.js";
import type { Price } from "../types/definitions.js";
import type { Usage } from "../types/events.js";
import type { ExperimentDesign, Spend } from "../types/experiment-records.js";
import type { CaseContext } from "../types/plugins.js";
import type { GradedAssertion } from "../types/records.js";
import { priceOf } from "../run/spending.js";
import type { Files } from "./candidates.js";
import type { Task } from "./deciding/lab.js";
import type { Observation } from "./deciding/metrics.js";
import type { Pins } from "./pins.js";
import type { Campaign } from "./schema.js";
import type { Hashes } from "./subject.js";

/** What trials are set up from. */
export interface Ground {
  /** With the campaign's subject as its own. */
  project: Project;
  campaign: Campaign;
  /** The campaign's file, as messages should have it, and its folder. */
  file: string;
  folder: string;
  subject: { root: string; exclude: readonly string[]; tree: Hashes; mutable: Files };
  /** Gets all that the trials depend on. */
  pins: Pins;
  pinModule: (file: string, options?: { mayCompute: boolean }) => void;
  onWarning: (warning: string) => void;
}

interface TrialContext {
  /** The candidate's mutable files. */
  files: Files;
  /** A folder for copies of the subject. */
  scratch: string;
  context: CaseContext;
  /** Waits before another try, and says whether there may be one. */
  mayRetry: (tries: number) => Promise<boolean>;
}

export interface Trials {
  splits: ExperimentDesign["splits"];
  /** The file that defines an item. */
  pathOf(itemId: string): string;
  /** At most, but for a reply that is asked for again. */
  judgeCallsOf(itemId: string): number;
  /** Why these files cannot be tried, if they cannot. */
  faultIn(files: Files): string | undefined;
  /** `isFinal` is false if trying again could mend it. */
  run(
    task: Task,
    context: TrialContext,
  ): Promise<{ observation: Observation; spend: Partial<Spend>; isFinal: boolean }>;
}

export function tokensIn(usage: Usage | undefined): number {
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
  const { model = "" } = (detail ?? {}) as { model?: string };
  // A call that failed outright has used nothing.
  const answered =
    usage === undefined &&
    costUsd === undefined &&
    (detail as { rawReply?: string } | undefined)?.rawReply === undefined
      ? 0
      : modelCalls;
  return { judgeCalls: modelCalls, ...spendOn(answered, { usage, costUsd }, config.prices?.[model]) };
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
