// Walking a whole campaign on placeholder answers. It starts nothing, reads nothing and writes nothing.
import type { Plan } from "@checkrein/graph-compiler";
import { isRecord, walkPlan, type Call, type Host, type Summary } from "@checkrein/graph-compiler/engine";
import { argumentsFor, effectsOf } from "./launch.js";
import type { RunOptions } from "./options.js";
import { placeholderFor } from "./placeholders.js";

export interface DryRun {
  summary: Summary;
  /** What each agent would be asked, in order. */
  calls: Pick<Call, "label" | "contract" | "binding" | "prompt">[];
}

/** Each park counts as released and each effect as confirmed, so that the nodes after them are walked too. */
export async function dryRunCampaign(
  plan: Plan,
  { args: given, onProgress }: Pick<RunOptions, "args" | "onProgress"> = {},
): Promise<DryRun> {
  const calls: DryRun["calls"] = [];
  const host: Host = {
    runsChecks: true,
    call({ label, contract, binding, prompt, schema, role, of }) {
      calls.push({ label, contract, binding, prompt });
      const worker = role === "worker" ? of : undefined;
      const list =
        worker?.verifyOver === undefined ? undefined : { field: worker.verifyOver, length: worker.expectItems };
      const answer = placeholderFor(schema, contract, { label, list, halt: worker?.halt });
      return Promise.resolve({
        kind: "answered",
        answer: of?.gate !== undefined && isRecord(answer) ? { ...answer, gate: of.gate } : answer,
      });
    },
    all: (tasks) => Promise.all(tasks.map((task) => task())),
    checkTree: () => Promise.resolve({ head: "dry-run", porcelain: "" }),
    report: (progress) => onProgress?.(progress),
    tokensLeft: () => undefined,
    spent: () => 0,
  };
  const releases = plan.nodes.flatMap((node) =>
    node.kind === "parked"
      ? [
          [
            node.id,
            {
              proof: placeholderFor(plan.schemas[node.contract] ?? {}, node.contract, {
                label: node.id,
                halt: node.halt,
              }),
            },
          ] as const,
        ]
      : [],
  );
  const effects = effectsOf(plan);
  const args = { ...argumentsFor(plan, given), ...(effects.length > 0 && { confirm: effects.join() }) };
  return {
    summary: await walkPlan(plan, { args, ledger: {}, releases: Object.fromEntries(releases), seen: {} }, host),
    calls,
  };
}
