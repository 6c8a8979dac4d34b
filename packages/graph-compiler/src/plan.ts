// A campaign with nothing left to look up. It is plain JSON, and all that runs or draws a campaign starts from it.

export type Effort = "low" | "medium" | "high" | "xhigh" | "max";

export type JsonSchema = Readonly<Record<string, unknown>>;

/** What a `{{token}}` stands for. `name` is an argument's, a field's or a decision's. */
export interface Token {
  of: "arg" | "campaign" | "item" | "index" | "prev" | "seen" | "decision";
  name?: string;
}

export type Template = (string | Token)[];

export interface Halt {
  field: string;
  op: "==" | "!=" | "<" | "<=" | ">" | ">=";
  value: string | number;
  reason: string;
}

/** Who answers a call. What is left out is the session's own. */
export interface Binding {
  host?: string;
  model?: string;
  effort?: Effort;
  agentType?: string;
}

interface NodeBase {
  id: string;
  phase: string;
  /** A reducer has its source's. */
  contract: string;
  /** The nodes whose results it depends on. */
  needs: string[];
}

export interface ReduceNode extends NodeBase {
  kind: "reduce";
  from: string;
  over?: string;
  dedupeBy?: string[];
  /** `ranks` are an enum's values, in the order that they sort in. */
  sort?: { by: string; order: "asc" | "desc"; ranks?: unknown[] };
  topK?: number;
}

interface PromptedNode extends NodeBase {
  prompt: Template;
  after?: string;
  verifies?: string;
  independent: boolean;
  halt?: Halt;
  decides?: string;
}

export interface AgentNode extends PromptedNode {
  kind: "agent";
  binding: Binding;
  /** One worker for each. */
  entries?: unknown[];
  /** For each item. */
  refuters: number;
  verifyOver?: string;
  expectItems: number;
  /** The check of a `prove:` tier. */
  gate?: string;
  mutates: boolean;
  isolation?: "worktree" | "measure";
  /** The mutating node whose files it works on. */
  basis?: string;
  onRed: "halt" | "drop+log";
  repeat?: { untilDryRounds: number; maxRounds: number; dedupeBy: string[] };
  /** Set on an irreversible node: those that must have passed first. */
  guards?: string[];
  memory?: { seed?: string; emit?: string; key?: string[]; classBy?: string[]; priors: boolean };
  /** It runs beside the node before it. */
  overlap: boolean;
}

export interface ParkedNode extends PromptedNode {
  kind: "parked";
  actor: "human" | "third-party";
  instructions: Template;
  whyNotAgent: string;
  wake?: { check: string; everyMinutes: number; deadline?: string };
}

export type PlanNode = AgentNode | ParkedNode | ReduceNode;

export interface NodeProfile {
  calls: number;
  estimatedTokens: number;
  effort: Effort | null;
  model: string | null;
}

/** The worst case, in cold input tokens. */
export interface Estimate {
  total: number;
  /** Tree checks included. */
  calls: number;
  cold: number;
  cacheTtl: "5m" | "1h";
  profile: Record<string, NodeProfile>;
}

export interface Plan {
  version: 1;
  campaign: string;
  name: string;
  requiredArgs: string[];
  argDefaults: Record<string, string>;
  treeGuard: boolean;
  budget: { maxNodes: number; verifyFloorTokens: number; nodeFloorTokens: number; maxEstimatedTokens?: number };
  /** By contract name. */
  schemas: Record<string, JsonSchema>;
  /** By decision id. */
  imports: Record<string, { runId: string; decision: unknown }>;
  nodes: PlanNode[];
  /** The most agent calls that it expects to make. */
  planned: number;
  estimate: Estimate;
}

/** Whether the tree guard looks at the shared checkout before this node. */
export function isCheckpoint(node: PlanNode): boolean {
  return node.kind !== "reduce" && (node.independent || (node.kind === "agent" && node.gate !== undefined));
}
