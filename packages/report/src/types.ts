// A report is plain JSON. Times are epoch milliseconds, and secrets are masked.
import type { Level } from "@checkrein/contracts";
import type { RecordedCounts } from "@checkrein/ratchets";
import type { OneShotSummary } from "@checkrein/runtime";

export interface Report {
  root: string;
  at: number;
  /** What waits for a person, the most pressing first. */
  needs: Need[];
  /** A sentence for each record that could not be read, and so is in no figure. */
  problems: string[];
  log: LogTotals;
  /** The latest first. */
  sessions: SessionTimeline[];
  /** The noisy ones first, then by how often they fired. */
  rules: RuleTally[];
  /** The last seven days. Null if its records could not be read. */
  oneShot: OneShotSummary | null;
  ratchets: Omit<RecordedCounts, "error">[];
  waivers: WaiverOnFile[];
  /** The one that ran last is first. */
  campaigns: Campaign[];
}

export interface Need {
  kind: "config" | "extensions" | "no-checks" | "verdict" | "inbox" | "loop" | "campaign" | "waiver" | "held-call";
  title: string;
  detail?: string;
  /** The call that is held. */
  call?: string;
  /** What to do, where one command does not say it. Commands in it are in backticks. */
  advice?: string;
  /** Absent where no one command is safe to paste. What the person must fill in is in angle brackets. */
  command?: string;
  /** For an inbox item, the command that closes it without doing anything. */
  clearWith?: string;
  since?: number;
}

export interface LogTotals {
  decisions: number;
  /** Of every session's events. Waivers are events, but not decisions. */
  events: Record<EventKind, number>;
  /** The refusals that a person then lifted. */
  overridden: number;
  /** When the oldest decision was made. */
  since: number | null;
  /** The log is at its limit, so older decisions may have been dropped. */
  isFull: boolean;
}

export type EventKind =
  | "blocked"
  | "asked"
  | "approved"
  | "note"
  | "check-failed"
  | "sent-back"
  | "done"
  | "not-done"
  | "not-verified"
  | "waiver";

export interface TimelineEvent {
  at: number;
  kind: EventKind;
  title: string;
  call?: string;
  detail?: string;
  ruleId?: string;
  /** A person let this refused call through. */
  isOverridden?: boolean;
}

export interface SessionTimeline {
  /** Null for what a person did in a terminal, and that answers no session's call. */
  id: string | null;
  host?: string;
  firstAt: number;
  lastAt: number;
  /** Oldest first. */
  events: TimelineEvent[];
}

export interface RuleTally {
  /** Null for a guard that gives none, which is told by its title. */
  id: string | null;
  title: string;
  fired: number;
  overridden: number;
  /** What the config sets it to now, if it names it. */
  level?: Level;
  /** It was overridden three times or more, and at least every second time, and it still interrupts. A grave rule never is. */
  isNoisy: boolean;
  /** For a noisy rule, the entry of the config's `rules` that quiets it. */
  quietWith?: string;
}

export interface WaiverOnFile {
  id: string;
  reason: string;
  /** An agent added it, and no person has approved it. */
  isUnapproved: boolean;
}

export interface Campaign {
  name: string;
  /** The latest first. */
  runs: CampaignRun[];
}

export interface CampaignRun {
  runId: string;
  at: number;
  outcome: string;
  /** The done gate failed what the run made. */
  isGateRed: boolean;
  /** What to know before trusting it. */
  caveats: string[];
  cost: RunCost;
  /** In the plan's order. */
  nodes: RunNode[];
  /** Null for a run that was recorded without them. */
  edges: RunEdge[] | null;
}

/** What nobody reported is null. */
export interface RunCost {
  tokens: number | null;
  /** The worst case, in cold input tokens. */
  estimatedTokens: number | null;
  /** False where `tokens` is not in the estimate's unit, as the Workflow tool counts only output. */
  isComparable: boolean;
  usd: number | null;
  calls: number | null;
  plannedCalls: number | null;
}

export interface RunNode {
  id: string;
  /** The worst of its provenance rows, `MISMATCH` for a claim that the log contradicts, or `NOT-REACHED`. */
  status: string;
  detail: string;
  estimatedTokens?: number;
  durationMs?: number;
}

export interface RunEdge {
  from: string;
  to: string;
  carriesResult: boolean;
  label?: string;
}
