// A plan as a Mermaid flowchart.
import { edgesOf, type Edge } from "../engine/edges.js";
import { brief } from "../engine/json.js";
import type { Plan, PlanNode } from "../plan.js";

/** A solid arrow carries a result. A dotted one verifies, binds or guards, or only shows the order. */
export function toMermaid({ nodes }: Plan): string {
  // Mermaid reserves some words that are valid ids, such as `end`.
  const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const nameOf = (id: string): string => names.get(id) ?? "";
  const phases = [...new Set(nodes.map(({ phase }) => phase))].flatMap((phase, index) => [
    `  subgraph p${index} ["${escape(phase)}"]`,
    ...nodes.filter((node) => node.phase === phase).map((node) => `    ${nameOf(node.id)}${boxFor(node)}`),
    "  end",
  ]);
  const arrows = edgesOf(nodes).map((edge) => `  ${nameOf(edge.from)} ${arrowFor(edge)} ${nameOf(edge.to)}`);
  return ["flowchart TD", ...phases, ...arrows, ""].join("\n");
}

function arrowFor({ carriesResult, label }: Edge): string {
  const line = carriesResult ? "-->" : label === "beside" ? "-.-" : "-.->";
  return label ? `${line}|${label}|` : line;
}

function boxFor(node: PlanNode): string {
  const label = [node.id, ...factsOf(node)].flatMap((fact) => (fact ? escape(fact) : [])).join("<br/>");
  if (node.kind === "agent") return node.guards ? `[["${label}"]]` : `["${label}"]`;
  return node.kind === "parked" ? `{{"${label}"}}` : `(["${label}"])`;
}

function factsOf(node: PlanNode): (string | false | undefined)[] {
  if (node.kind === "reduce") return ["reduce", node.topK !== undefined && `top ${node.topK}`];
  const { contract, halt, decides } = node;
  const endings = [decides && `decides ${decides}`, halt && `halts if ${halt.field} ${halt.op} ${halt.value}`];
  if (node.kind === "parked") return [contract, `waits for ${node.actor}`, ...endings];
  const { binding, entries, repeat, refuters, gate, mutates, guards } = node;
  return [
    contract,
    [binding.host, binding.model, binding.effort].filter(Boolean).join(", "),
    entries && `${entries.length} workers`,
    repeat && `up to ${repeat.maxRounds} rounds`,
    refuters > 0 && `${refuters} to refute each item`,
    gate && `runs the check ${gate}`,
    mutates && "writes files",
    guards && "irreversible",
    ...endings,
  ];
}

/** Anything that could be markup becomes an entity. */
function escape(text: string): string {
  return brief(text, 80).replace(/[^\p{L}\p{M}\p{N} ,.=!-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}
