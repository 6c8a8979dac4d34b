// Rounds of finders, until some in a row find nothing new.
import type { AgentNode } from "../plan.js";
import { asText, fieldOf, listOf, own } from "./json.js";
import { judge, keyOf, type Candidate } from "./panel.js";
import { identityOf } from "./reduce.js";
import type { Run } from "./run-state.js";
import { runWorkers, settleRound } from "./workers.js";

export function seededKeys({ memory }: AgentNode, run: Run): string[] {
  return listOf(fieldOf(own(run.launch.seen, memory?.seed), "keys")).map(asText);
}

export async function discover(
  node: AgentNode,
  { untilDryRounds, maxRounds, dedupeBy }: NonNullable<AgentNode["repeat"]>,
  run: Run,
): Promise<unknown[]> {
  const { id, verifyOver = "" } = node;
  // Earlier runs' keys are only shown. A finding that returns may be a regression, so it is judged again.
  const shown = new Set(seededKeys(node, run));
  const known = new Set<string>();
  const results: unknown[][] = [];

  for (let [round, dry] = [1, 0]; round <= maxRounds; round++) {
    const outcome = await runWorkers(node, run, { seen: [...shown] });
    const lists = outcome.workers.map(({ answer }) =>
      answer === undefined ? null : listOf(fieldOf(answer, verifyOver)),
    );
    const fresh: Candidate[] = [];
    // A key is remembered before it is judged, or a killed item would return for ever.
    for (const item of lists.flatMap((items) => items ?? [])) {
      const identity = identityOf(item, dedupeBy);
      if (known.has(identity)) continue;
      known.add(identity);
      shown.add(keyOf(item, dedupeBy));
      fresh.push({ item, label: `${id}:r${round}:${fresh.length}` });
    }
    const kept = await judge(fresh, node, run);
    results.push(kept);

    const perWorker = lists.map((items) => items?.length ?? null);
    const found = perWorker.reduce((sum: number, amount) => sum + (amount ?? 0), 0);
    const detail = `Round ${round}: ${found} found, ${fresh.length} new, ${kept.length} kept.`;
    if (outcome.declined < lists.length) {
      run.log(`${id}: ${detail}`);
      run.note(id, outcome.answers.length > 0 ? "OK" : "INCOMPLETE", detail, {
        round,
        found,
        fresh: fresh.length,
        kept: kept.length,
        perWorker,
      });
    }
    settleRound(outcome, node, run);
    dry = fresh.length === 0 && outcome.answers.length === lists.length ? dry + 1 : 0;
    if (dry === untilDryRounds || outcome.declined > 0 || run.ending) return results.flat();
  }
  run.note(id, "INCOMPLETE", `discovery INCOMPLETE, not exhausted: it reached its ceiling of ${maxRounds} rounds.`, {
    maxRounds,
  });
  return results.flat();
}
