// What a hook answers when checkrein itself cannot do its job.
import { CONFIG_FILE, describeError, isExpectedError } from "@checkrein/contracts";
import type { Adapter, Answer, EventKind, HookReply, Prompt } from "@checkrein/contracts";

const SWITCH_OFF = "start the agent with CHECKREIN_DISABLE=1 to switch checkrein off";

export interface Failure {
  title: string;
  reason: string;
  repair: string;
}

export function configFailure(error: unknown): Failure {
  return {
    title: "Invalid checkrein config",
    reason: describeError(error),
    repair: `Correct ${CONFIG_FILE}. Reading and editing it stay allowed.`,
  };
}

export function crash(where: string, error: unknown): Failure {
  return {
    title: "Policy error",
    reason: isExpectedError(error) ? error.message : `checkrein failed in ${where}: ${describeError(error)}`,
    repair: "Tell the user what this message says, so that they can repair the cause.",
  };
}

export function refusalFor({ title, reason, repair }: Failure): Prompt {
  return { kind: "block", title, reason, actions: [repair, `The user can also ${SWITCH_OFF}.`] };
}

export function failClosed(failure: Failure): Answer {
  return { verdict: refusalFor(failure) };
}

export function failOpen({ title, reason }: Failure, kind: EventKind): Answer {
  const headline = kind === "stop" ? `NOT VERIFIED, as the work could not be judged. ${title}` : title;
  return { notice: `checkrein: ${headline}.\n${reason}\nRepair that, or ${SWITCH_OFF}.` };
}

/**
 * The reply to a payload that cannot be read. `eventName` is the event that the hook was wired to; with none, the
 * event is taken to be a tool call, which is denied. A stop is let through, as there is no session to count blocks in.
 */
export function answerUnreadable(adapter: Adapter, error: unknown, eventName?: string): HookReply {
  const kind = eventName === undefined ? "before-tool" : adapter.kindOf(eventName);
  if (!kind) return { stdout: "", exit: 0 };
  const failure = {
    title: "Policy error",
    reason: describeError(error),
    repair: `Try the call again. If it fails again, tell the user to check that this hook is run by ${adapter.name}.`,
  };
  return adapter.render(kind === "before-tool" ? failClosed(failure) : failOpen(failure, kind), { kind });
}
