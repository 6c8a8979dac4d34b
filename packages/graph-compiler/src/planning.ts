// From a checked draft to the plan. A draft with errors gives one too, so that its budget can be checked with them.
import type { EstimateConstants } from "@checkrein/contracts";
import { resolveImports } from "./checks/decisions.js";
import type { Draft, DraftNode } from "./checks/draft.js";
import { guardsOf } from "./checks/effects.js";
import { parseDeadline } from "./checks/parks.js";
import { basesOf } from "./checks/verification.js";
import { listOf, own } from "./engine/json.js";
import { estimate, plannedCalls } from "./estimate.js";
import { parseHalt, toTemplate } from "./ir/syntax.js";
import type { AgentNode, ParkedNode, Plan, PlanNode, ReduceNode } from "./plan.js";

const FLOOR_TOKENS = 50_000;

export function toPlan(draft: Draft, constants: EstimateConstants): Plan {
  const {
    campaign = "",
    name = "graph-campaign",
    requiredArgs = [],
    argDefaults = {},
    treeGuard = true,
    budget,
  } = draft.ir;
  const {
    maxNodes = Infinity,
    verifyFloorTokens = FLOOR_TOKENS,
    nodeFloorTokens = verifyFloorTokens,
    maxEstimatedTokens,
    cacheTtl = "5m",
  } = budget ?? {};
  const bases = basesOf(draft);
  const nodes = draft.nodes.map((node) => toNode(node, bases.get(node)));
  const contracts = new Set([
    ...nodes.map(({ contract }) => contract),
    ...nodes.flatMap((node) =>
      node.kind === "parked" ? "DecisionV1" : node.kind === "agent" && node.refuters > 0 ? "VerdictV1" : [],
    ),
    ...(treeGuard ? ["TreeCheckV1"] : []),
  ]);
  return {
    version: 1,
    campaign,
    name,
    requiredArgs,
    argDefaults,
    treeGuard,
    budget: { maxNodes, verifyFloorTokens, nodeFloorTokens, maxEstimatedTokens },
    nodes,
    imports: resolveImports(draft),
    planned: plannedCalls(nodes),
    estimate: estimate(nodes, { treeGuard, cacheTtl }, constants),
    schemas: Object.fromEntries([...contracts].map((contract) => [contract, draft.schemaOf(contract) ?? {}])),
  };
}

function toNode(node: DraftNode, basis: string | undefined): PlanNode {
  const {
    phase = "Run",
    prompt = "",
    after,
    verifies,
    independent = false,
    haltWhen = "",
    haltReason,
    decides,
  } = node.ir;
  const base = { id: node.id, phase, contract: node.contract ?? "", needs: node.needs.map(({ id }) => id) };
  if (node.kind === "reduce") return { kind: "reduce", ...base, ...reduction(node) };
  const condition = parseHalt(haltWhen);
  const halt = condition && { ...condition, reason: haltReason ?? "Its halt condition is met." };
  const prompted = { ...base, prompt: toTemplate(prompt), after, verifies, independent, halt, decides };
  return node.kind === "parked"
    ? { kind: "parked", ...prompted, ...park(node) }
    : { kind: "agent", ...prompted, ...work(node), basis };
}

type Own<Node> = Omit<Node, "kind" | "id" | "phase" | "contract" | "needs" | "prompt" | "independent">;

function reduction({ ir, itemFields }: DraftNode): Own<ReduceNode> {
  const { from = "", over, dedupeBy, sortBy, order = "asc", topK } = ir.reduce ?? {};
  const ranks = itemFields?.get(sortBy ?? "")?.enum;
  return {
    from,
    over,
    dedupeBy,
    topK,
    sort: sortBy === undefined ? undefined : { by: sortBy, order, ranks: ranks ? listOf(ranks) : undefined },
  };
}

function park({ ir: { actor, release, wake } }: DraftNode): Own<ParkedNode> {
  return {
    actor: actor === "human" ? actor : "third-party",
    instructions: toTemplate(release?.instructions ?? ""),
    whyNotAgent: release?.whyNotAgent ?? "",
    wake: wake && { ...wake, deadline: parseDeadline(wake.deadline ?? "") },
  };
}

function work(node: DraftNode): Own<AgentNode> {
  const {
    foreach,
    verifyOver,
    expectItems = 3,
    mutates = false,
    isolation,
    repeat,
    irreversible,
    memory,
    overlap = false,
  } = node.ir;
  const {
    ir,
    surroundings: { agent, hosts },
  } = node.draft;
  const { agentType, host, ...binding } = node.binding;
  return {
    binding: {
      ...binding,
      host: own(hosts, host) ?? host,
      agentType: agentType && (agent?.(agentType)?.name ?? agentType),
    },
    entries: own(ir.lists, foreach),
    refuters: Math.max(0, node.refuters),
    verifyOver,
    expectItems,
    gate: node.tier?.kind === "prove" ? node.tier.gate : undefined,
    mutates,
    isolation: isolation === "measure" ? isolation : isolation || mutates ? "worktree" : undefined,
    onRed: node.ir.onRed ?? (foreach === undefined && !repeat ? "halt" : "drop+log"),
    repeat,
    guards: irreversible ? guardsOf(node).map(({ id }) => id) : undefined,
    memory: memory && {
      ...memory,
      key: repeat?.dedupeBy ?? memory.key,
      classBy: memory.classBy ?? undefined,
      priors: memory.priors ?? false,
    },
    overlap,
  };
}
