// What the engine asks of whatever runs it: checkrein's own runner, or a Workflow script's runtime.
import type { AgentNode, Binding, JsonSchema } from "../plan.js";
import type { Effect, ProvenanceRow, TreeState } from "./summary.js";

export interface Call {
  role: "worker" | "refuter" | "advisor";
  /** Such as `scan:parse` or `scan:parse:0:refute1`. */
  label: string;
  node: string;
  phase: string;
  prompt: string;
  contract: string;
  schema: JsonSchema;
  binding: Binding;
  /** The node that it works or refutes for. An advisor has none. */
  of?: AgentNode;
  /** The result of the node's basis, which names the branch that holds its files. */
  basisResult?: unknown;
  /** The result that the node verifies. An earlier answer does not hold for another one. */
  subject?: unknown;
  /** Set on an irreversible node's call. */
  effect?: Effect;
  /** For a host that queues calls: whether the budget still allows this one. */
  mayStart: () => boolean;
  /** Each way in which an answer breaks the contract. */
  faultsIn: (answer: unknown) => string[];
}

export type Reply =
  | { kind: "answered"; answer: unknown }
  /** With `isUnproven` there was an answer, but it shows no run of a check. */
  | { kind: "dead"; why: string; isUnproven?: boolean }
  /** The budget ran out before it started. */
  | { kind: "declined" };

export type Progress =
  | { kind: "log"; text: string }
  | { kind: "phase"; title: string }
  | { kind: "node-started"; node: string }
  | { kind: "node-ended"; node: string; rows: ProvenanceRow[]; durationMs?: number };

export interface Host {
  call(call: Call): Promise<Reply>;
  /** Runs them together, and gives their results in order. */
  all<Result>(tasks: (() => Promise<Result>)[]): Promise<Result[]>;
  /** The shared checkout, or undefined if it could not be looked at. */
  checkTree(point: string, phase: string): Promise<TreeState | undefined>;
  report(progress: Progress): void;
  /** Undefined if there is no limit. */
  tokensLeft(): number | undefined;
  /** Null if it is not known. */
  spent(): number | null;
  /** Milliseconds, where there is a clock. */
  now?: () => number;
  /** A `prove:` node's answer comes from a run of the check that this host saw itself. */
  runsChecks: boolean;
  /** It asks `mayStart` itself, so the engine declines no call for a floor. An answer that it has saved is free. */
  appliesFloors?: boolean;
}

export interface LedgerRow extends Partial<Effect> {
  /** An `intent` was stored before a call whose end nobody saw. The default is `fired`. */
  state?: string;
  runId?: string;
  when?: string;
  evidence?: string;
  result?: unknown;
}

/** What a run starts from. */
export interface Launch {
  args: Readonly<Record<string, unknown>>;
  /** By key, less what has been re-armed. */
  ledger: Readonly<Record<string, LedgerRow>>;
  /** By node. */
  releases: Readonly<Record<string, { proof?: unknown; request?: unknown }>>;
  /** The lessons of earlier runs, by tag. */
  seen?: Readonly<Record<string, unknown>>;
}
