// How a plan's nodes hang together, for whatever draws them.
import type { PlanNode } from "../plan.js";

export interface Edge {
  from: string;
  to: string;
  carriesResult: boolean;
  /** `then` and `beside` only show the order. */
  label?: "verified by" | "binds" | "guards" | "then" | "beside";
}

export function edgesOf(nodes: readonly PlanNode[]): Edge[] {
  return nodes.flatMap((node, index): Edge[] => {
    const [before, to] = [nodes[index - 1], node.id];
    const guards = node.kind === "agent" ? (node.guards ?? []).filter((id) => !node.needs.includes(id)) : [];
    const edges = [
      ...node.needs.map((from) => needOf(node, from)),
      ...guards.map((from): Edge => ({ from, to, carriesResult: false, label: "guards" })),
    ];
    if (edges.length > 0 || !before) return edges;
    return [
      { from: before.id, to, carriesResult: false, label: node.kind === "agent" && node.overlap ? "beside" : "then" },
    ];
  });
}

function needOf(node: PlanNode, from: string): Edge {
  const edge = { from, to: node.id, carriesResult: node.kind === "reduce" || node.after === from };
  if (node.kind !== "reduce" && node.verifies === from) return { ...edge, label: "verified by" };
  return edge.carriesResult ? edge : { ...edge, label: "binds" };
}
