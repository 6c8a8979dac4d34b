// One round of a node's workers. Declined is not dead: the first is the budget's doing, the second the agent's.
import type { AgentNode } from "../plan.js";
import type { Effect } from "./summary.js";
import { asText, fieldOf } from "./json.js";
import { fill } from "./prompts.js";
import type { Run } from "./run-state.js";
import { haltOn, noteDoubts } from "./verdicts.js";

export interface Round {
  /** In the list's order. A worker that died or was declined has no answer. */
  workers: { label: string; key?: string; answer?: unknown; why?: string; isUnproven?: boolean }[];
  answers: unknown[];
  died: number;
  declined: number;
}

export async function runWorkers(
  node: AgentNode,
  run: Run,
  { seen, effect }: { seen?: readonly string[]; effect?: Effect } = {},
): Promise<Round> {
  const { id, contract, binding, entries } = node;
  const posts = (entries ?? [undefined]).map((entry, index) => {
    const key = entries && asText(fieldOf(entry, "key") ?? index);
    return {
      key,
      label: key === undefined ? id : `${id}:${key}`,
      prompt: fill(node.prompt, node, run, { entry, index, seen }),
    };
  });
  const replies = await run.ask(
    node,
    posts.map(({ label, prompt }) => ({ role: "worker", label, prompt, contract, binding, effect })),
  );
  const workers = posts.map(({ label, key }, index) => {
    const reply = replies[index];
    return {
      label,
      key,
      ...(reply?.kind === "answered" && { answer: reply.answer }),
      ...(reply?.kind === "dead" && { why: reply.why, isUnproven: reply.isUnproven }),
    };
  });
  return {
    workers,
    answers: replies.flatMap((reply) => (reply.kind === "answered" ? [reply.answer] : [])),
    died: replies.filter(({ kind }) => kind === "dead").length,
    declined: replies.filter(({ kind }) => kind === "declined").length,
  };
}

/** Notes all in a round that went wrong or halts the run. */
export function settleRound({ workers, answers, died, declined }: Round, node: AgentNode, run: Run): void {
  for (const { label, why } of workers)
    if (why !== undefined) run.note(node.id, "DEAD", `${label} gave nothing: ${why}`);
  if (declined > 0) run.note(node.id, "SKIPPED", `The budget declined ${declined} of ${workers.length} calls.`);
  haltOn(answers, node, run);
  noteDoubts(answers, node, run);
  if (node.onRed === "halt" && died + declined > 0) run.end(died > 0 ? "NODE-DEAD" : "BUDGET-EXHAUSTED");
}
