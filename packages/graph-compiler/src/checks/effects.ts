// The nodes that cannot be undone, and so wait for a person's confirmation.
import type { Draft, DraftNode } from "./draft.js";

export function checkEffect(node: DraftNode): void {
  if (!node.ir.irreversible || node.kind !== "agent") return;
  const {
    ir,
    surroundings: { gates = [] },
  } = node.draft;
  for (const key of ["foreach", "repeat"].filter((one) => node.has(one)))
    node.report(
      "E18",
      key,
      `An irreversible effect happens once, so it cannot have "${key}".`,
      "Give each effect a node of its own.",
    );
  if (!ir.requiredArgs?.includes("confirm"))
    node.report("E18", "irreversible", "Nobody is asked to confirm it.", 'Add "confirm" to "requiredArgs".');

  const guards = guardsOf(node);
  if (guards.length === 0)
    node.report(
      "E18",
      "irreversible",
      "No guard stands before it.",
      'Add an earlier node with "independent", "verifies" and "haltWhen".',
    );
  else if (gates.length > 0 && !guards.some(isProof))
    node.report(
      "E18",
      "irreversible",
      "The project has checks, and no guard runs one.",
      `Give a guard "verify": "prove:${gates[0] ?? ""}" and the contract "ExecutionV1".`,
    );
  else if (node.needs.length > 0 && !guards.some((guard) => concerns(guard, node)))
    node.report(
      "W9",
      "irreversible",
      "No guard verifies anything that it depends on.",
      "Have a guard verify the node whose result it acts on.",
    );
}

/** Those that must have passed. A guard of other work is excused only where the effect has a guard of its own. */
export function guardsOf(effect: DraftNode): DraftNode[] {
  const all = effect.earlierNodes.filter(({ isGuard }) => isGuard);
  const own = all.filter((guard) => concerns(guard, effect));
  if (own.length === 0) return all;
  return own.some(isProof) ? own : all.filter((guard) => own.includes(guard) || isProof(guard));
}

function isProof({ tier }: DraftNode): boolean {
  return tier?.kind === "prove";
}

function concerns(guard: DraftNode, { ancestors }: DraftNode): boolean {
  return [...ancestors].some((node) => node === guard || node.id === guard.ir.verifies);
}

export function checkConfirmation({ nodes, isWritten, report }: Draft): void {
  if (isWritten(["argDefaults", "confirm"]) && nodes.some((node) => node.ir.irreversible))
    report("E18", ["argDefaults", "confirm"], "A default would confirm an effect with nobody there.", "Take it out.");
}
