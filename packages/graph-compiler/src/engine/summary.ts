// What a run hands back.
import type { Estimate, JsonSchema } from "../plan.js";
import type { Edge } from "./edges.js";

export type Status =
  | "OK"
  | "DEAD"
  | "SKIPPED"
  | "BLOCKED"
  | "RELEASED"
  | "REPLAYED"
  | "REFUSED"
  | "UNPROVEN"
  | "INCOMPLETE"
  | "HALTED"
  | "TREE-MOVED";

const SOUND: readonly string[] = ["OK", "RELEASED", "REPLAYED"] satisfies Status[];

/** Whether a node's result can be relied on after a row with this status. */
export function isSoundStatus(status: string): boolean {
  return SOUND.includes(status);
}

export type EarlyEnding = "HALTED" | "NODE-DEAD" | "BUDGET-EXHAUSTED" | "CONFIRM-REQUIRED" | "TREE-MOVED";

export interface ProvenanceRow {
  node: string;
  status: Status;
  detail: string;
  /** A dead worker's count is null. */
  data?: Record<string, number | (number | null)[]>;
}

/** One irreversible act. */
export interface Effect {
  /** `campaign|node|hash of the resolved prompt`. */
  key: string;
  campaign: string;
  node: string;
  /** The hash of the prompt before its tokens were filled in. */
  wording: string;
}

export interface TreeState {
  head: string;
  /** A line for each path that differs from HEAD. */
  porcelain: string;
}

/** What a parked node waits for. */
export interface Request {
  node: string;
  actor: string;
  /** With the tokens filled in. */
  instructions: string;
  contract: string;
  schema: JsonSchema;
  /** A release answers only the request with this hash. */
  request: string;
}

export interface Lesson {
  tag: string;
  dedupeKey: string;
  claim: unknown;
  status: "surviving" | "killed";
  node: string;
  kills: number;
  objection?: string;
  classKey?: string;
}

export interface Summary {
  campaign: string;
  outcome: "COMPLETE" | "INCOMPLETE" | EarlyEnding;
  /** By node. One that gave nothing has null. */
  results: Record<string, unknown>;
  contracts: Record<string, string>;
  /** The graph as it was run, since its file may change afterwards. */
  edges?: Edge[];
  provenance: ProvenanceRow[];
  planned: number;
  spawned: number;
  declined: number;
  spent: number | null;
  estimate: Omit<Estimate, "profile">;
  profile: Estimate["profile"];
  /** The calls that were made, by effort. */
  efforts: Record<string, number>;
  /** The effects that fired, or with no `result`, may have. */
  ledger?: (Effect & { evidence?: string; result?: unknown })[];
  /** Every blocked node, dependents included. */
  blocked?: string[];
  /** What each parked one waits for. */
  requests?: Request[];
  waits?: { node: string; check: string; everyMinutes: number; deadline?: string }[];
  /** An advisor's `DecisionV1`, by parked node. */
  recommendations?: Record<string, unknown>;
  decisions?: Record<string, unknown>;
  decisionsImported?: Record<string, string>;
  memory?: Lesson[];
  memorySeeded?: Record<string, number>;
  /** The check of each `prove:` node. */
  prove?: Record<string, string>;
  /** For each node that worked on a mutating node's files, that node. */
  basis?: Record<string, string>;
  reducers?: string[];
  tree?: { baseline: TreeState | null; checks: (TreeState & { point: string })[] };
  /** By node, where the host has a clock. */
  durationsMs?: Record<string, number>;
}
