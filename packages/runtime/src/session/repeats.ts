// What is said when the same thing comes up again: once for a burst of hooks, and more firmly to an agent in a loop.
import type { Answer, HookContext, HookEvent, Prompt } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { hashOf, sight } from "./sightings.js";

interface Settled {
  answer: Answer;
  /** A sibling hook has already said and recorded this. */
  isEcho: boolean;
}

/** `isBlockedByRule` is false for an ask that only became a block because the host cannot ask. */
export function settleRepeats(
  answer: Answer,
  event: HookEvent,
  { sessionRecords, now, config }: HookContext,
  isBlockedByRule: boolean,
): Settled {
  const call = "call" in event ? event.call : undefined;
  const what = call ? hashOf(call) : sha256(JSON.stringify([answer.verdict, answer.notice, answer.context]));
  const topic = `${event.kind}-${isBlockedByRule ? "blocked" : "said"}-${what.slice(0, 32)}`;
  const { times, index, isEcho } = sight(sessionRecords, topic, {
    at: now,
    sessionId: event.sessionId,
    callId: call?.id,
  });

  const attempt = runLength(times.slice(0, index + 1), config.session.repeatWindowMs);
  const isRepeat = isBlockedByRule && event.kind === "before-tool" && attempt > 1;
  const verdict = answer.verdict && isRepeat ? asRepeat(answer.verdict, attempt) : answer.verdict;
  if (isEcho) return { answer: withoutNews({ verdict }), isEcho };
  return { answer: { ...answer, ...(verdict && { verdict }) }, isEcho };
}

/** The verdict alone, for a hook whose sibling has told the human and the model the rest. */
export function withoutNews({ verdict }: Answer): Answer {
  return verdict ? { verdict: { ...verdict, userMessage: undefined } } : {};
}

/** How many of the last times follow one another within the window. */
function runLength(times: readonly number[], windowMs: number): number {
  return times.length - times.findLastIndex((at, index) => at - (times[index - 1] ?? -Infinity) > windowMs);
}

function asRepeat(refusal: Prompt, attempt: number): Prompt {
  const order = `This is attempt ${attempt} of the same call. STOP repeating it: meet the requirement, or change approach.`;
  return { ...refusal, title: `[REPEAT] ${refusal.title}`, reason: `${refusal.reason}\n${order}` };
}
