import type { Adapter, Answer, Environment, Feature, HookEvent, HookReply } from "@checkrein/contracts";
import { answerUnreadable, crash, failClosed, failOpen } from "./failure.js";
import { HookCall } from "./hook-call.js";
import { answerInWorktrees } from "./worktrees.js";

export interface HookOptions {
  features: readonly Feature[];
  /** The project that the hook was wired in. The default is the host's own project, then the payload's folder. */
  project?: string;
  /** The host's name for the event that the hook was wired to. Used only if the payload cannot be read. */
  eventName?: string;
  env?: Environment;
  /** Epoch milliseconds. */
  now?: number;
}

const SILENCE: HookReply = { stdout: "", exit: 0 };

/** Answers one hook call in the host's own shape. It never throws: a tool call that cannot be judged is denied. */
export async function runHook(adapter: Adapter, payload: unknown, options: HookOptions): Promise<HookReply> {
  const { features, env = process.env, now = Date.now() } = options;
  if (isDisabled(env)) return SILENCE;

  let event: HookEvent | null;
  try {
    event = adapter.parse(payload);
  } catch (error) {
    return answerUnreadable(adapter, error, options.eventName);
  }
  if (!event) return SILENCE;

  try {
    const anchor = options.project ?? (adapter.projectVariable && env[adapter.projectVariable]);
    const answerIn = (root: string, what: HookEvent): Promise<Answer> =>
      new HookCall(what, { root, can: adapter.can, env, now }).answer(features);
    return adapter.render(await answerInWorktrees(event, anchor, env, answerIn), event);
  } catch (error) {
    const failure = crash("the hook", error);
    return adapter.render(event.kind === "before-tool" ? failClosed(failure) : failOpen(failure, event.kind), event);
  }
}

export function isDisabled(env: Environment): boolean {
  return env.CHECKREIN_DISABLE === "1";
}
