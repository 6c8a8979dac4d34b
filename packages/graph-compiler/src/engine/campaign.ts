// Walking a plan. This folder is the one engine: the runner imports it, and each Workflow script holds a copy.
import { isCheckpoint, type Plan, type PlanNode } from "../plan.js";
import { runAgentNode } from "./agent-node.js";
import { seededKeys } from "./discovery.js";
import { edgesOf } from "./edges.js";
import type { Host, Launch } from "./host.js";
import { park } from "./park.js";
import { reduce } from "./reduce.js";
import { Run } from "./run-state.js";
import type { Summary } from "./summary.js";
import { TreeGuard } from "./tree-guard.js";

/** `launch.args` must be resolved already. */
export async function walkPlan(plan: Plan, launch: Launch, host: Host): Promise<Summary> {
  const run = new Run(plan, launch, host);
  const guard = new TreeGuard(run);
  const durations = new Map<string, number>();
  // A run on the wrong target looks like success.
  run.log(
    `Arguments: ${JSON.stringify(launch.args)}. The estimate of ${plan.estimate.total} tokens assumes a prompt cache of ${plan.estimate.cacheTtl}.`,
  );
  if (!launch.seen && plan.nodes.some((node) => node.kind === "agent" && node.memory?.seed))
    run.log("No lessons were given, so this is a cold start.");

  let phase: string | undefined;
  for (const [first, ...beside] of stagesOf(plan.nodes)) {
    if (first.phase !== phase) host.report({ kind: "phase", title: first.phase });
    if (phase === undefined) await guard.check("start", first.phase);
    phase = first.phase;
    // An effect must act on the files that its guards saw. The look is free where the host runs commands itself.
    const isEffect = first.kind === "agent" && first.guards !== undefined && host.runsChecks;
    if ((isCheckpoint(first) || isEffect) && !whyNotRun(first, run)) await guard.check(`before-${first.id}`, phase);
    if (hasEnded(run)) break;
    if (beside.length === 0) await runNode(first, run, durations);
    else await host.all([first, ...beside].map((node) => () => runNode(node, run, durations)));
    if (hasEnded(run)) break;
  }
  if (!hasEnded(run)) await guard.check("end", phase ?? "");
  return summarise(run, { ...(plan.treeGuard && { tree: guard.seen }), durationsMs: Object.fromEntries(durations) });
}

function hasEnded({ ending }: Run): boolean {
  return ending !== undefined;
}

/** Each stage is a node, with those after it that overlap it. */
function stagesOf(nodes: readonly PlanNode[]): [PlanNode, ...PlanNode[]][] {
  const stages: [PlanNode, ...PlanNode[]][] = [];
  for (const node of nodes) {
    const last = stages.at(-1);
    if (last && node.kind === "agent" && node.overlap) last.push(node);
    else stages.push([node]);
  }
  return stages;
}

async function runNode(node: PlanNode, run: Run, durations: Map<string, number>): Promise<void> {
  const { id } = node;
  const { host } = run;
  const started = host.now?.();
  run.rows.set(id, []);
  host.report({ kind: "node-started", node: id });

  const obstacle = whyNotRun(node, run);
  if (obstacle) run.note(id, ...obstacle);
  const result = obstacle
    ? null
    : node.kind === "reduce"
      ? reduce(node, run)
      : await (node.kind === "parked" ? park(node, run) : runAgentNode(node, run));
  run.results.set(id, result);
  if (node.kind !== "reduce" && node.contract === "DecisionV1" && result !== null && !Array.isArray(result)) {
    const isTaken =
      node.decides === undefined &&
      (Object.hasOwn(run.plan.imports, id) ||
        run.plan.nodes.some((other) => "decides" in other && other.decides === id));
    if (!isTaken) run.decisions.set(node.decides ?? id, result);
  }

  if (started !== undefined) durations.set(id, Math.round((host.now?.() ?? started) - started));
  host.report({ kind: "node-ended", node: id, rows: run.rows.get(id) ?? [], durationMs: durations.get(id) });
}

/** A node is not handed a null that looks like failure, nor asked to verify, obey or build on what is not there. */
function whyNotRun(node: PlanNode, run: Run): ["BLOCKED" | "SKIPPED", string] | undefined {
  const blocked = node.needs.find((id) => run.has(id, "BLOCKED"));
  if (blocked) return ["BLOCKED", `It depends on ${blocked}, which is blocked.`];
  if (node.kind === "reduce" || (node.kind === "agent" && node.guards)) return undefined;
  const basis = node.kind === "agent" && node.basis !== undefined ? [node.basis] : [];
  const isVital = (id: string): boolean =>
    id !== node.after || id === node.verifies || basis.includes(id) || run.has(id, "REFUSED");
  const absent = [...node.needs, ...basis].find((id) => isVital(id) && run.results.get(id) === null);
  return absent ? ["SKIPPED", `It depends on ${absent}, which gave nothing.`] : undefined;
}

function summarise(run: Run, more: Pick<Summary, "tree" | "durationsMs">): Summary {
  const {
    campaign,
    nodes,
    planned,
    estimate: { profile, ...estimate },
    imports,
  } = run.plan;
  const agents = nodes.filter((node) => node.kind === "agent");
  const pairs = <Value>(
    pick: (node: (typeof agents)[number]) => [string | undefined, Value | undefined],
  ): Record<string, Value> =>
    Object.fromEntries(
      agents.map(pick).flatMap(([key, value]) => (key === undefined || value === undefined ? [] : [[key, value]])),
    );
  const whenUsed = {
    ...run.gathered,
    blocked: nodes.map(({ id }) => id).filter((id) => run.has(id, "BLOCKED")),
    recommendations: Object.fromEntries(run.recommendations),
    decisions: Object.fromEntries(run.decisions),
    decisionsImported: Object.fromEntries(Object.entries(imports).map(([id, { runId }]) => [id, runId])),
    memorySeeded: pairs((node) => [node.memory?.seed, seededKeys(node, run).length]),
    prove: pairs(({ id, gate }) => [id, gate]),
    basis: pairs(({ id, basis }) => [id, basis]),
    reducers: nodes.filter(({ kind }) => kind === "reduce").map(({ id }) => id),
    ...more,
  } satisfies Partial<Summary>;
  return {
    campaign,
    outcome: run.ending ?? ([...run.rows.keys()].every((id) => run.isSound(id)) ? "COMPLETE" : "INCOMPLETE"),
    results: Object.fromEntries(nodes.flatMap(({ id }) => (run.results.has(id) ? [[id, run.results.get(id)]] : []))),
    contracts: Object.fromEntries(nodes.map(({ id, contract }) => [id, contract])),
    edges: edgesOf(nodes),
    provenance: [...run.rows.values()].flat(),
    planned,
    spawned: run.spawned,
    declined: run.declined,
    spent: run.host.spent(),
    estimate,
    profile,
    efforts: Object.fromEntries(run.efforts),
    ...Object.fromEntries(Object.entries(whenUsed).filter(([, value]) => Object.keys(value).length > 0)),
  };
}
