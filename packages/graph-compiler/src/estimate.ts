// What a campaign costs at worst. Call counts hide the bill, so each call is priced in cold input tokens.
import type { EstimateConstants } from "@checkrein/contracts";
import { isCheckpoint, type Binding, type Effort, type Estimate, type NodeProfile, type PlanNode } from "./plan.js";

/** Assumptions. `checkrein graph metrics` fits `scale` to what was really spent. */
export const DEFAULT_CONSTANTS: EstimateConstants = {
  prefix: 12_000,
  warmShare: 0.1,
  work: 15_000,
  treeCheckWork: 1500,
  perPromptCharacter: 0,
  scale: 1,
  efforts: { low: 0.5, medium: 1, high: 1.8, xhigh: 2.5, max: 3.5 },
  models: { haiku: 0.25, sonnet: 0.5 },
};

/** Calls that start together, and share a cache key. A tree check belongs to no node. */
interface Group extends Binding {
  node?: string;
  calls: number;
  promptLength?: number;
  /** Nobody knows how long a person will take, so no cache outlasts it. */
  isPark?: boolean;
}

export function plannedCalls(nodes: readonly PlanNode[]): number {
  return nodes.reduce(
    (sum, node) => sum + roundsOf(node) * groupsOf(node).reduce((calls, group) => calls + group.calls, 0),
    0,
  );
}

export function estimate(
  nodes: readonly PlanNode[],
  { treeGuard, cacheTtl }: { treeGuard: boolean; cacheTtl: Estimate["cacheTtl"] },
  constants: EstimateConstants,
): Estimate {
  const sums = { total: 0, calls: 0, cold: 0 };
  const profile = new Map(
    nodes.map((node): [string, NodeProfile] => [node.id, { calls: 0, estimatedTokens: 0, ...pricedAs(node) }]),
  );
  let warmKey: string | undefined;
  const price = (group: Group, times = 1): void => {
    if (times * group.calls === 0) return;
    const key = JSON.stringify([group.host, group.model, group.effort]);
    const cold = key === warmKey ? 0 : 1;
    warmKey = cacheTtl === "1h" && !group.isPark ? key : undefined;
    const tokens = times * costOf(group, cold, constants);
    sums.total += tokens;
    sums.calls += times * group.calls;
    sums.cold += times * cold;
    const own = profile.get(group.node ?? "");
    if (own)
      Object.assign(own, { calls: own.calls + times * group.calls, estimatedTokens: own.estimatedTokens + tokens });
  };

  const treeCheck: Group = { calls: Number(treeGuard), effort: "low" };
  price(treeCheck);
  for (const node of nodes) {
    if (isCheckpoint(node)) price(treeCheck);
    // Every round after the first costs the same.
    for (const times of [1, roundsOf(node) - 1]) for (const group of groupsOf(node)) price(group, times);
  }
  price(treeCheck);
  for (const own of profile.values()) own.estimatedTokens = Math.round(own.estimatedTokens);
  return { ...sums, total: Math.round(sums.total), cacheTtl, profile: Object.fromEntries(profile) };
}

function roundsOf(node: PlanNode): number {
  return node.kind === "agent" ? (node.repeat?.maxRounds ?? 1) : 1;
}

/** Those of one round. */
function groupsOf(node: PlanNode): Group[] {
  if (node.kind === "reduce") return [];
  const promptLength = node.prompt.reduce((sum: number, part) => sum + (typeof part === "string" ? part.length : 0), 0);
  if (node.kind === "parked") return [{ node: node.id, calls: 1, effort: "medium", promptLength, isPark: true }];
  const workers = node.entries?.length ?? 1;
  return [
    { ...node.binding, effort: node.binding.effort ?? "medium", node: node.id, calls: workers, promptLength },
    { node: node.id, calls: workers * node.expectItems * node.refuters, effort: "low" },
  ];
}

function pricedAs(node: PlanNode): { effort: Effort | null; model: string | null } {
  const [workers] = groupsOf(node);
  return { effort: workers?.effort ?? null, model: workers?.model ?? null };
}

function costOf(
  { node, calls, model = "", effort = "medium", promptLength = 0 }: Group,
  cold: number,
  constants: EstimateConstants,
): number {
  const { prefix, warmShare, work, treeCheckWork, perPromptCharacter, scale, efforts, models } = constants;
  const weight = Object.entries(models).find(([name]) => model.toLowerCase().includes(name.toLowerCase()))?.[1] ?? 1;
  const each = node === undefined ? treeCheckWork : work * (efforts[effort] ?? 1) + perPromptCharacter * promptLength;
  return (prefix * (cold + (calls - cold) * warmShare) + calls * each) * weight * scale;
}
