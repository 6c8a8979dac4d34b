// Decisions: made here, or imported from an earlier run.
import { listSome } from "@checkrein/contracts";
import { contractFaults } from "@checkrein/contracts/results";
import { quote, suggest } from "../diagnostics.js";
import { own } from "../engine/json.js";
import type { Plan } from "../plan.js";
import type { PastRun } from "../surroundings.js";
import type { Draft, DraftNode } from "./draft.js";

export function checkDecisions(node: DraftNode): void {
  const { decides, honors = [] } = node.ir;
  if (decides === undefined && honors.length === 0) return;
  const known = [
    ...Object.keys(node.draft.ir.imports ?? {}),
    ...node.earlierNodes.flatMap(({ ir }) => ir.decides ?? []),
  ];
  if (decides !== undefined) {
    if (node.contract !== undefined && node.contract !== "DecisionV1")
      node.report("E14", "decides", `A ${node.contract} is no decision.`, 'Make the contract "DecisionV1".');
    if (node.shape !== "object")
      node.report("E14", "decides", "A decision is one answer, and this node gives a list.", "Decide in a later node.");
    if (known.includes(decides))
      node.report(
        "E14",
        "decides",
        `${quote(decides)} is already decided or imported.`,
        "Give this decision an id of its own.",
      );
  }
  for (const id of honors) {
    if (!known.includes(id))
      node.report(
        "E14",
        "honors",
        `${quote(id)} is neither decided earlier nor imported.`,
        suggest(id, known, 'Decide it first, or add it to "imports".'),
      );
    if (node.ir.prompt !== undefined && !node.uses("decision", id))
      node.report("E14", "honors", `The node is never shown ${quote(id)}.`, `Put {{decisions.${id}}} in its prompt.`);
  }
}

export function resolveImports({ ir, surroundings, report }: Draft): Plan["imports"] {
  const wanted = Object.entries(ir.imports ?? {});
  if (wanted.length === 0) return {};
  const { records, unreadable } = surroundings.runs?.() ?? { records: [], unreadable: [] };
  if (unreadable.length > 0)
    report(
      "E15",
      ["imports"],
      `${listSome(unreadable)} cannot be read, and an import must not depend on what happens to parse.`,
      "Mend each such record, or delete it.",
    );
  const newestFirst = records.toSorted(
    (a, b) => Date.parse(b.when) - Date.parse(a.when) || (a.runId < b.runId ? 1 : -1),
  );

  const resolved = wanted.flatMap(([id, source]) => {
    const carriers = newestFirst.filter((run) => decisionIn(run, id) !== undefined);
    const run = carriers.find(({ runId }) => source === "latest" || runId === source);
    if (!run) {
      const message =
        source === "latest"
          ? `No recorded run has decided ${quote(id)}.`
          : `No recorded run ${quote(source)} has decided ${quote(id)}.`;
      report(
        "E15",
        ["imports", id],
        message,
        suggest(
          source,
          carriers.map(({ runId }) => runId),
          "Run the campaign that decides it first.",
        ),
      );
      return [];
    }
    const decision = decisionIn(run, id);
    const [fault] = contractFaults("DecisionV1", decision);
    if (fault)
      report(
        "E15",
        ["imports", id],
        `In the run ${quote(run.runId)}, ${fault}`,
        "Decide it again, or import it from another run.",
      );
    return [[id, { runId: run.runId, decision }] as const];
  });
  return Object.fromEntries(resolved);
}

/** What a run imported is in neither place. */
function decisionIn({ summary: { decisions, results, contracts } }: PastRun, id: string): unknown {
  return own(decisions, id) ?? (own(contracts, id) === "DecisionV1" ? (own(results, id) ?? undefined) : undefined);
}
