// An effect that cannot be undone. It fires once, after its guards have passed and a person has confirmed it.
import type { AgentNode, PlanNode } from "../plan.js";
import type { LedgerRow } from "./host.js";
import { asText, brief, fieldOf, hashOf, listOf, own } from "./json.js";
import { fill } from "./prompts.js";
import type { Run } from "./run-state.js";
import type { Effect } from "./summary.js";
import { isAgainst } from "./verdicts.js";
import { runWorkers, type Round } from "./workers.js";

/** Whether a row is about this very act, even if its prompt or its campaign has been reworded since. */
export function isSameAct(row: LedgerRow, { key, campaign, node, wording }: Effect): boolean {
  const hashIn = (text = ""): string => text.slice(text.lastIndexOf("|"));
  return row.node === node && (row.campaign === campaign || row.wording === wording || hashIn(row.key) === hashIn(key));
}

export function evidenceIn(result: unknown): string {
  const named = ["txHash", "tx_hash", "hash", "txid"].map((field) => fieldOf(result, field));
  const evidence = [...named, listOf(fieldOf(result, "evidence"))[0]].find(Boolean);
  return evidence === undefined ? "The result gave no evidence." : brief(asText(evidence), 200);
}

/** Returns the round that fired it or the one that the ledger remembers, or undefined if it was refused. */
export async function fireOnce(
  node: AgentNode,
  guards: readonly string[],
  run: Run,
): Promise<(Round & { isReplayed?: boolean }) | undefined> {
  const { id } = node;
  const {
    plan: { campaign },
    launch: { ledger, args },
  } = run;
  const effect = {
    key: `${campaign}|${id}|${hashOf(fill(node.prompt, node, run))}`,
    campaign,
    node: id,
    wording: hashOf(JSON.stringify(node.prompt)),
  };
  const fired = own(ledger, effect.key);
  if (fired && fired.state !== "intent") {
    run.note(id, "REPLAYED", `It has fired before, and does not again. ${fired.evidence ?? ""}`);
    const answer = fired.result ?? null;
    return { workers: [{ label: id, answer }], answers: [answer], died: 0, declined: 0, isReplayed: true };
  }

  const earlier =
    fired ??
    Object.entries(ledger).find(
      ([key, row]) => isSameAct({ key, ...row }, effect) || key.startsWith(`${campaign}|${id}|`),
    )?.[1];
  const failing = earlier ? undefined : whyUnguarded(node, guards, run);
  const isConfirmed = asText(own(args, "confirm") ?? "")
    .split(",")
    .some((name) => name.trim() === id);
  if (earlier || failing || !isConfirmed) {
    run.note(
      id,
      "REFUSED",
      earlier
        ? whyNotAgain(earlier, id)
        : (failing ?? `It cannot be undone, and nobody has confirmed it. Run again with --confirm ${id}.`),
    );
    if (!failing) run.end("CONFIRM-REQUIRED");
    return undefined;
  }

  const round = await runWorkers(node, run, { effect });
  const [result] = round.answers;
  if (round.declined === 0)
    run.gathered.ledger.push({ ...effect, ...(result !== undefined && { evidence: evidenceIn(result), result }) });
  return round;
}

function whyNotAgain({ state, runId = "an earlier run" }: LedgerRow, id: string): string {
  return state === "intent"
    ? `It was started in ${runId}, and may have happened. A person must find out, then run \`checkrein graph settle ${id} <result.json>\` if it did, or \`checkrein graph rearm ${id} --reason "<why>"\` if it did not.`
    : `It fired in ${runId}, under another prompt or campaign text. For it to fire again, a person must run \`checkrein graph rearm ${id} --reason "<why>"\`.`;
}

function whyUnguarded({ needs }: AgentNode, guards: readonly string[], run: Run): string | undefined {
  const { nodes } = run.plan;
  const all = nodes.filter(({ id }) => guards.includes(id));
  for (const guard of all) {
    const answers = [run.results.get(guard.id)].flat();
    if (!run.isSound(guard.id) || answers.some((answer) => isAgainst(answer, guard.contract)))
      return `Its guard ${guard.id} has not passed in this run.`;
    if (guard.kind === "agent" && guard.gate !== undefined && !run.host.runsChecks)
      return `The proof of its guard ${guard.id} cannot be verified from here. Use \`checkrein graph run\`.`;
    const unsound = guard.needs.find((id) => !run.isSound(id));
    if (unsound) return `Its guard ${guard.id} rests on ${unsound}, which did not end well.`;
    const unseen = fanOutUnseenBy(guard, nodes);
    if (unseen && !all.some((other) => !fanOutUnseenBy(other, nodes) && isAbout(other, unseen, nodes)))
      return `Its guard ${guard.id} is an agent, which starts on none of the branches of ${unseen}. Add a guard that verifies ${unseen} with "prove:".`;
  }
  const unsound = needs.find((id) => !run.isSound(id));
  return unsound && `It rests on ${unsound}, which did not end well.`;
}

/** Where its basis leaves several branches, an agent starts at the launch commit. Only a check is run on each. */
function fanOutUnseenBy(guard: PlanNode, nodes: readonly PlanNode[]): string | undefined {
  if (guard.kind !== "agent" || guard.gate !== undefined) return undefined;
  const basis = nodes.find(({ id }) => id === guard.basis);
  return basis?.kind === "agent" && (basis.repeat || (basis.entries?.length ?? 0) > 1) ? basis.id : undefined;
}

/** Whether it judges that mutator's work, or work that is built on it. */
function isAbout(node: PlanNode, mutator: string, nodes: readonly PlanNode[]): boolean {
  const subject = node.kind === "agent" ? node.basis : node.kind === "parked" ? node.verifies : undefined;
  return subject === mutator || nodes.some((one) => one.id === subject && isAbout(one, mutator, nodes));
}
