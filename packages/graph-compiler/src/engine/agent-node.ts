// A node that agents work on: one call, a fan-out or discovery.
import type { AgentNode } from "../plan.js";
import { discover } from "./discovery.js";
import { fireOnce } from "./effect.js";
import { asText, fieldOf, listOf } from "./json.js";
import { judge } from "./panel.js";
import type { Run } from "./run-state.js";
import { haltOn } from "./verdicts.js";
import { runWorkers, settleRound, type Round } from "./workers.js";

/** Returns its result, which is null if a single call gave nothing. */
export async function runAgentNode(node: AgentNode, run: Run): Promise<unknown> {
  if (node.repeat) return discover(node, node.repeat, run);
  const round = node.guards ? await fireOnce(node, node.guards, run) : await runWorkers(node, run);
  if (!round) return null;
  if (node.gate !== undefined && !isProven(round, node, run)) return round.answers[0] ?? null;

  const { id, entries, refuters, verifyOver = "" } = node;
  const { workers, answers, died, declined } = round;
  const candidates = workers.flatMap(({ label, key, answer }) =>
    listOf(fieldOf(answer, verifyOver)).map((item, index) => ({ item, label: `${label}:${index}`, source: key })),
  );
  const items = refuters > 0 ? await judge(candidates, node, run) : undefined;
  if (answers.length > 0 && !("isReplayed" in round)) {
    const parts = [
      node.gate !== undefined && `The check ${node.gate} exited ${asText(fieldOf(answers[0], "exit"))}.`,
      entries && `${answers.length} of ${workers.length} workers answered.`,
      items && `${items.length} of ${candidates.length} items stand.`,
    ];
    const data = {
      ...(entries && { returned: answers.length, of: workers.length, died, declined }),
      ...(items && { produced: items.length }),
    };
    run.note(id, "OK", parts.filter(Boolean).join(" ") || "It answered.", (entries ?? items) && data);
  }
  settleRound(round, node, run);
  return items ?? (entries ? answers : (answers[0] ?? null));
}

/** False, with the reason noted, for an answer that cites no run of the node's check. */
function isProven(round: Round, node: AgentNode, run: Run): boolean {
  const { answer, why, isUnproven } = round.workers[0] ?? {};
  const isAnother = answer !== undefined && fieldOf(answer, "gate") !== node.gate;
  const fault = isUnproven ? why : isAnother ? `it cites another check than ${node.gate ?? ""}` : undefined;
  if (fault === undefined) return true;
  run.note(node.id, "UNPROVEN", `Nothing is proven, as ${fault}.`);
  haltOn(round.answers, node, run);
  return false;
}
