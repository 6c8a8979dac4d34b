// Tiers, verifiers and halts: how a node's answer is held to account.
import { quote, suggest } from "../diagnostics.js";
import { faultsAgainst } from "../engine/conform.js";
import { typesOf } from "../engine/schemas.js";
import { reportUnsupported } from "../ir/shape.js";
import { parseHalt } from "../ir/syntax.js";
import type { Draft, DraftNode } from "./draft.js";
import { requireFields } from "./references.js";

const TIERS = 'Use "schema-only", "skeptic:N", "panel:N" or "prove:<check>".';

export function checkTier(node: DraftNode): void {
  const {
    tier,
    ir: { verify = "", verifyOver },
  } = node;
  if (verify.startsWith("judges:"))
    reportUnsupported(node.draft.report, "E6", ["nodes", node.index, "verify"], quote(verify));
  else if (verify === "harness")
    node.report(
      "E6",
      "verify",
      '"harness" is not a tier, as nobody certifies their own work.',
      'Add a later node with "independent": true that "verifies" this one (see E8).',
    );
  else if (!tier) node.report("E6", "verify", `${quote(verify)} is not a tier.`, TIERS);
  else if (tier.kind === "prove") checkProof(node, tier.gate);

  if (node.isRefuting && node.refuters < 1)
    node.report("E6", "verify", `${quote(verify)} has no refuter.`, "Make the number 1 or more.");
  else if (tier?.kind === "panel" && node.refuters % 2 === 0)
    node.report("E6", "verify", "An even panel can tie.", `Use "panel:${node.refuters + 1}".`);
  if (node.isRefuting && !node.has("verifyOver"))
    node.report("E6", "verify", "The refuters have no items to judge.", `Name the contract's list in "verifyOver".`);
  if (verifyOver === undefined || tier?.kind === "prove") return;
  requireFields(node, "E6", ["verifyOver"], [verifyOver], node.fields, node.contract ?? "");
  const field = node.fields?.get(verifyOver);
  if (field && !typesOf(field).includes("array"))
    node.report("E6", "verifyOver", `${quote(verifyOver)} is not a list.`, "Name a field that is one.");
}

function checkProof(node: DraftNode, gate: string): void {
  const { gates = [] } = node.draft.surroundings;
  if (gate === "ci" && !gates.includes(gate))
    reportUnsupported(node.draft.report, "E7", ["nodes", node.index, "verify"], '"prove:ci"');
  else if (!gates.includes(gate))
    node.report(
      "E7",
      "verify",
      `The project has no check ${quote(gate)}.`,
      suggest(gate, gates, 'Add it to "checks" in checkrein.config.json.'),
    );
  if (node.contract !== undefined && node.contract !== "ExecutionV1")
    node.report("E7", "contract", "A proof cites one run of a check.", 'Make the contract "ExecutionV1".');
  for (const key of ["verifyOver", "foreach", "repeat"].filter((one) => node.has(one)))
    node.report("E7", key, `A proof is one run of a check, so it cannot have "${key}".`, "Take that out.");
  for (const key of (["mutates", "irreversible"] as const).filter((one) => node.ir[one]))
    node.report("E7", key, `A proof only runs a check, so it cannot be "${key}".`, "Do the work in a node of its own.");
}

export function checkIndependence(node: DraftNode): void {
  const { mutates, isolation, verifies, independent } = node.ir;
  if (mutates && verifiersOf(node).length === 0)
    node.report(
      "E8",
      "mutates",
      "Nothing verifies what it writes, and nobody certifies their own work.",
      `Add a later node with "independent": true and "verifies": ${quote(node.id)}.`,
    );
  if (mutates && isolation === "measure")
    node.report(
      "E8",
      "isolation",
      'What a "measure" node writes is thrown away.',
      'Take out "isolation" or "mutates".',
    );
  if (verifies === node.id) node.report("E8", "verifies", "A node cannot verify itself.", "Name an earlier node.");
  if (verifies !== undefined && !independent)
    node.report("E8", "verifies", "A verifier must reach its verdict by itself.", 'Add "independent": true.');
}

export function verifiersOf(node: DraftNode): DraftNode[] {
  return node.draft.nodes.filter(({ index, ir }) => index > node.index && ir.verifies === node.id && ir.independent);
}

export function checkHalt(node: DraftNode): void {
  const { haltWhen } = node.ir;
  if (haltWhen === undefined) return;
  const halt = parseHalt(haltWhen);
  if (node.isRefuting)
    node.report(
      "E9",
      "haltWhen",
      "A refuting tier gives a list of items, which no condition can test.",
      "Halt in a later node.",
    );
  if (!halt) {
    if (/[=<>]\s*null\s*$/.test(haltWhen))
      reportUnsupported(node.draft.report, "E9", ["nodes", node.index, "haltWhen"], 'null in "haltWhen"');
    else
      node.report(
        "E9",
        "haltWhen",
        `${quote(haltWhen)} is not a condition.`,
        "Write a field, one of == != < <= > >=, and an integer or 'text', as in \"exit != 0\".",
      );
    return;
  }
  requireFields(node, "E9", ["haltWhen"], [halt.field], node.fields, node.contract ?? "");
  const field = node.fields?.get(halt.field);
  // A bound need not be a value that the field can have, only one of its type.
  const [fault] = field
    ? faultsAgainst(
        halt.value,
        halt.op === "==" || halt.op === "!=" ? field : { type: field.type },
        node.schema ?? {},
        halt.field,
      )
    : [];
  if (fault)
    node.report(
      "E9",
      "haltWhen",
      `The field can never be ${JSON.stringify(halt.value)}: ${fault}.`,
      "Compare it with a value that it can have.",
    );
}

/** A node works on the files of what it verifies, or else of what it comes after. */
export function basesOf({ nodes }: Draft): Map<DraftNode, string | undefined> {
  const bases = new Map<DraftNode, string | undefined>();
  for (const node of nodes) {
    const { verifies, after, reduce } = node.ir;
    const sources = [verifies, after, reduce?.from].flatMap((id) => node.earlier(id) ?? []);
    bases.set(node, sources.map((source) => (source.ir.mutates ? source.id : bases.get(source))).find(Boolean));
  }
  return bases;
}
