// The nodes that wait for a person: parked ones, and irreversible ones.
import { quote } from "../diagnostics.js";
import type { Draft, DraftNode } from "./draft.js";

const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:\d\d)?)?$/;

/** In ISO 8601. A time with no offset is read as UTC, so that the plan is the same on every machine. */
export function parseDeadline(text: string): string | undefined {
  const [, day, time = "00:00", offset = "Z"] = DATE_TIME.exec(text.trim()) ?? [];
  const at = Date.parse(`${day ?? ""}T${time}${offset}`);
  const isRealDay = day !== undefined && !Number.isNaN(at) && new Date(`${day}T00:00Z`).toISOString().startsWith(day);
  return isRealDay ? new Date(at).toISOString() : undefined;
}

export function checkPark(node: DraftNode): void {
  const { release, wake, contract } = node.ir;
  if (wake?.deadline !== undefined && !parseDeadline(wake.deadline))
    node.report(
      "E17",
      ["wake", "deadline"],
      `${quote(wake.deadline)} is not a time.`,
      'Write it as "2027-03-04T09:00:00Z".',
    );
  if (node.kind !== "parked") {
    const fix = 'Set "actor" to "human" or "third-party", or take it out.';
    if (node.has("actor") && !node.ir.actor) return;
    if (node.has("wake")) node.report("E17", "wake", "An agent's node never waits, so there is nothing to wake.", fix);
    if (node.has("release"))
      node.report("W9", "release", '"release" has no effect, as an agent will do this node.', fix);
    return;
  }
  if (!node.has("release"))
    node.report(
      "E16",
      "actor",
      "Nothing says what lifts the park.",
      'Add "release", with "instructions", "whyNotAgent" and "proofContract".',
    );
  if (release && contract !== undefined && release.proofContract !== contract)
    node.report(
      "E16",
      ["release", "proofContract"],
      `The proof becomes the node's result, but ${quote(release.proofContract)} is not its contract.`,
      `Make it ${quote(contract)}.`,
    );
  else if (release && !node.draft.schemaOf(release.proofContract))
    node.report(
      "E16",
      ["release", "proofContract"],
      `There is no contract ${quote(release.proofContract)}.`,
      "Name one that exists.",
    );

  const { mutates, irreversible, foreach, repeat, onRed } = node.ir;
  const forWorkers = { mutates, irreversible, foreach, repeat, onRed, verify: node.tier?.kind !== "schema-only" };
  for (const [key, value] of Object.entries(forWorkers)) {
    if (value) node.report("E16", key, `A parked node starts no worker, so it cannot have "${key}".`, "Take that out.");
  }
}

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

export function checkConfirmation({ ir, nodes, isWritten, report }: Draft): void {
  if (isWritten(["argDefaults", "confirm"]) && nodes.some((node) => node.ir.irreversible))
    report("E18", ["argDefaults", "confirm"], "A default would confirm an effect with nobody there.", "Take it out.");
  for (const name of [...(ir.requiredArgs ?? []), ...Object.keys(ir.argDefaults ?? {})].filter((one) =>
    one.startsWith("_"),
  ))
    report(
      "E2",
      [ir.requiredArgs?.includes(name) ? "requiredArgs" : "argDefaults"],
      `${quote(name)} starts with "_", which marks checkrein's own arguments.`,
      "Rename it.",
    );
}
