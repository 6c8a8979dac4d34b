// Warnings, which never block.
import { quote } from "../diagnostics.js";
import { own } from "../engine/json.js";
import type { IrNode } from "../ir/schema.js";
import type { Draft, DraftNode } from "./draft.js";
import { basesOf, verifiersOf } from "./verification.js";

const MOST_NODES = 10;
const DISTURBS_SIBLINGS = /\b(?:build|compile|measure|benchmark|bytes?|size|price)\b/i;

export function adviseOnNode(node: DraftNode): void {
  const { ir, draft, tier } = node;
  for (const key of idleFields(node).filter((one) => ir[one] !== undefined && ir[one] !== false))
    node.report("W9", key, `"${key}" has no effect on this node.`, "Take it out.");
  if (ir.memory?.key && ir.memory.emit === undefined)
    node.report("W9", ["memory", "key"], '"key" has no effect without "emit".', "Take it out.");
  if (node.kind !== "agent") return;

  const [word] = DISTURBS_SIBLINGS.exec(ir.prompt ?? "") ?? [];
  if (word && ir.foreach !== undefined && !ir.isolation && !ir.mutates)
    node.report(
      "W2",
      "prompt",
      `The prompt says ${quote(word)}, and workers in one checkout would disturb each other.`,
      'Add "isolation": "measure".',
    );
  if (ir.repeat && ir.repeat.maxRounds - ir.repeat.untilDryRounds < 2)
    node.report(
      "W3",
      "repeat",
      "The sweep has little room to run dry.",
      `Raise "maxRounds" to ${ir.repeat.untilDryRounds + 3}.`,
    );
  if (ir.repeat && !node.isRefuting)
    node.report("W3", "repeat", "Nothing judges what the sweep finds.", 'Add "verify": "skeptic:1".');
  if (ir.memory?.seed !== undefined && !ir.memory.priors && !node.uses("seen"))
    node.report("W9", ["memory", "seed"], "The lessons are never shown.", "Put {{seen}} in the prompt.");
  if (ir.effort !== undefined && ir.effort === (own(draft.ir.roles, ir.role)?.effort ?? draft.ir.defaults?.effort))
    node.report("W4", "effort", "It would inherit this effort anyway.", "Take it out.");
  if (tier?.kind === "skeptic" && node.refuters % 2 === 0)
    node.report("W9", "verify", "With an even number, a tie kills the item.", "Make it odd.");
  for (const verifier of ir.mutates ? verifiersOf(node).filter((one) => !one.has("haltWhen")) : [])
    verifier.report("W9", "verifies", "Its verdict stops nothing.", 'Add "haltWhen".');
  adviseOnNeighbour(node);
}

function adviseOnNeighbour(node: DraftNode): void {
  const before = node.earlierNodes.findLast(({ kind }) => kind === "agent");
  const keyOf = ({ binding: { model, effort = "medium" } }: DraftNode): string =>
    `${model ?? "the session's model"} at ${effort}`;
  if (before && keyOf(before) !== keyOf(node)) {
    const fix =
      node.draft.ir.budget?.cacheTtl === "1h"
        ? "Keep it only if the work needs it."
        : 'Under a "5m" cache every hop is cold anyway.';
    node.report("W5", "id", `Going from ${quote(keyOf(before))} to ${quote(keyOf(node))} is a cold prefill.`, fix);
  }
  const isLinked = ["after", "honors", "verifies", "overlap"].some((key) => node.has(key));
  if (node.index > 0 && !isLinked)
    node.report(
      "W8",
      "id",
      "It uses nothing from the nodes before it.",
      'Add the missing edge, or let it run beside its neighbour with "overlap": true.',
    );
}

function idleFields(node: DraftNode): (keyof IrNode)[] {
  const { ir, isRefuting } = node;
  return [
    ...(node.kind === "parked"
      ? (["role", "effort", "model", "host", "agentType", "isolation", "verifyOver"] as const)
      : []),
    ...(node.kind === "agent" && !isRefuting && !node.has("repeat") && node.tier?.kind === "schema-only"
      ? (["verifyOver"] as const)
      : []),
    ...(isRefuting ? [] : (["expectItems"] as const)),
    ...(node.has("haltWhen") ? [] : (["haltReason"] as const)),
    ...(ir.mutates && ir.isolation !== "measure" ? (["isolation"] as const) : []),
    ...(ir.independent && !node.has("verifies") && node.draft.ir.treeGuard === false ? (["independent"] as const) : []),
  ];
}

function adviseOnFanOuts(draft: Draft): void {
  for (const [node, basis] of basesOf(draft)) {
    if (node.kind !== "agent" || !node.has("verifies") || node.tier?.kind === "prove") continue;
    const { id, foreach, repeat } = node.earlier(basis)?.ir ?? {};
    if (id !== undefined && (repeat || (own(draft.ir.lists, foreach)?.length ?? 0) > 1))
      node.report(
        "W9",
        "verifies",
        `${quote(id)} leaves several branches. An agent starts on none of them, so it may miss a red one, and cannot guard an irreversible node alone.`,
        'Use "verify": "prove:<check>", which runs on each.',
      );
  }
}

export function adviseOnCampaign(draft: Draft): void {
  const { ir, nodes, report } = draft;
  adviseOnFanOuts(draft);
  const hasManyCalls = nodes.some(
    (node) => node.kind === "parked" || (node.kind === "agent" && node.shape !== "object"),
  );
  if (hasManyCalls && ir.budget && !ir.budget.cacheTtl)
    report(
      "W6",
      ["budget"],
      "The estimate assumes a prompt cache of five minutes.",
      'State "cacheTtl", as "5m" or "1h".',
    );
  if (nodes.length > MOST_NODES)
    report(
      "W7",
      ["nodes"],
      `${nodes.length} nodes are a lot for one campaign.`,
      'Split it, and carry decisions over with "imports".',
    );

  const unused = (
    table: string,
    names: readonly string[],
    isUsedBy: (node: DraftNode, name: string) => boolean,
  ): void => {
    for (const name of names.filter((one) => !nodes.some((node) => isUsedBy(node, one))))
      report("W9", [table, name], `Nothing uses ${quote(name)} of "${table}".`, "Use it, or take it out.");
  };
  const usesArgument = (node: DraftNode, name: string): boolean =>
    node.uses("arg", name) || (name === "confirm" && node.ir.irreversible === true);
  unused("lists", Object.keys(ir.lists ?? {}), (node, name) => node.ir.foreach === name);
  unused("roles", Object.keys(ir.roles ?? {}), (node, name) => node.ir.role === name);
  unused("imports", Object.keys(ir.imports ?? {}), (node, name) => node.uses("decision", name));
  unused("requiredArgs", ir.requiredArgs ?? [], usesArgument);
  unused("argDefaults", Object.keys(ir.argDefaults ?? {}), usesArgument);
}
