// The nodes that wait for a person to do their part.
import { quote } from "../diagnostics.js";
import type { DraftNode } from "./draft.js";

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
