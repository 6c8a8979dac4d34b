// Refuters, who try to disprove each item, and the lessons that their verdicts leave.
import type { AgentNode } from "../plan.js";
import { asText, fieldOf, isRecord } from "./json.js";
import { refuterPrompt } from "./prompts.js";
import type { Run } from "./run-state.js";

export interface Candidate {
  item: unknown;
  /** Its refuters' labels start with this. */
  label: string;
  /** The worker that found it. */
  source?: string;
}

const MOST_OBJECTIONS = 5;

/** Returns the items that were not killed. One whose votes are missing stays, and is marked. */
export async function judge(candidates: readonly Candidate[], node: AgentNode, run: Run): Promise<unknown[]> {
  const { id, refuters } = node;
  if (refuters === 0) return candidates.map(({ item }) => item);
  const questions = candidates.flatMap(({ item, label }) => {
    const prompt = refuterPrompt(item, node, run);
    return Array.from(
      { length: refuters },
      (_, seat) =>
        ({
          role: "refuter",
          label: `${label}:refute${seat}`,
          prompt,
          contract: "VerdictV1",
          binding: { effort: "low" },
        }) as const,
    );
  });
  const replies = await run.ask(node, questions);

  const kept = candidates.flatMap(({ item, source }, index) => {
    const votes = replies
      .slice(index * refuters, (index + 1) * refuters)
      .flatMap((reply) => (reply.kind === "answered" ? [reply.answer] : []));
    const objections = votes
      .filter((vote) => fieldOf(vote, "refuted") === true)
      .map((vote) => asText(fieldOf(vote, "reason")));
    const isKilled = objections.length >= Math.ceil(refuters / 2);
    const unverified = !isKilled && votes.length < refuters;
    if (!unverified) fileLesson(item, { isKilled, objections }, node, run);
    const verdict = {
      kills: objections.length,
      cast: votes.length,
      unverified,
      objections: objections.slice(0, MOST_OBJECTIONS),
    };
    return isKilled
      ? []
      : { ...(isRecord(item) ? item : { value: item }), ...verdict, ...(source !== undefined && { source }) };
  });

  const unverified = kept.filter((item) => item.unverified).length;
  const declined = replies.filter(({ kind }) => kind === "declined").length;
  if (declined > 0 && unverified > 0)
    run.note(id, "SKIPPED", `The budget declined ${declined} of ${replies.length} refuters.`);
  if (unverified > 0)
    run.note(id, "INCOMPLETE", `${unverified} of ${candidates.length} items are UNVERIFIED, as votes are missing.`, {
      unverified,
    });
  return kept;
}

/** The values of some of an item's fields, joined by a pipe. */
export function keyOf(item: unknown, fields: readonly string[]): string {
  return fields.map((field) => asText(fieldOf(item, field) ?? "")).join("|");
}

function fileLesson(
  item: unknown,
  { isKilled, objections }: { isKilled: boolean; objections: string[] },
  { id, memory }: AgentNode,
  run: Run,
): void {
  if (memory?.emit === undefined) return;
  run.gathered.memory.push({
    tag: memory.emit,
    dedupeKey: keyOf(item, memory.key ?? []),
    claim: fieldOf(item, "claim"),
    status: isKilled ? "killed" : "surviving",
    node: id,
    kills: objections.length,
    ...(objections[0] !== undefined && { objection: objections[0] }),
    ...(memory.classBy && { classKey: keyOf(item, memory.classBy) }),
  });
}
