import type { Adapter, Answer, Environment, Feature, HookEvent, HookReply } from "@checkrein/contracts";
import type { WorkflowSettings } from "@checkrein/contracts/workflow";
import { findStateHome, fingerprint, projectRecords, sessionRecords } from "@checkrein/workspace";
import { answerUnreadable, crash, failClosed, failOpen } from "./failure.js";
import { HookCall } from "./hook-call.js";
import { isJudgedOnce } from "./session/announce.js";
import { judgeOnce } from "./session/shared-verdicts.js";
import { answerInWorktrees } from "./worktrees.js";

export interface HookOptions {
  features: readonly Feature[];
  /** The project that the hook was wired in. The default is the host's own project, then the payload's folder. */
  project?: string;
  /** The host's name for the event that the hook was wired to. Used if the payload names none, or cannot be read. */
  eventName?: string;
  /** The host whose settings hold this hook, if another host is running it. */
  wiredFor?: string;
  /** Where the agent is, if the payload does not say. The default is this process's folder. */
  cwd?: string;
  /** In place of the config's `session.repeatWindow` and `workflow.window`. */
  repeatWindowMs?: number;
  /** In place of those keys of the config's `workflow.references`. */
  references?: WorkflowSettings["references"];
  env?: Environment;
  /** Epoch milliseconds. */
  now?: number;
}

const SILENCE: HookReply = { stdout: "", exit: 0 };

/** Answers one hook call in the host's own shape. It never throws: a tool call that cannot be judged is denied. */
export async function runHook(adapter: Adapter, payload: unknown, options: HookOptions): Promise<HookReply> {
  const startedAt = Date.now();
  const { features, env = process.env, now = startedAt, repeatWindowMs, references, cwd } = options;
  if (isDisabled(env)) return SILENCE;

  let event: HookEvent | null;
  try {
    event = adapter.parse(payload, options.eventName);
  } catch (error) {
    return answerUnreadable(adapter, error, options.eventName);
  }
  if (!event) return SILENCE;
  if (cwd !== undefined && event.cwd === ".") event = movedTo(cwd, event);

  try {
    const anchor = options.project ?? (adapter.projectVariable && env[adapter.projectVariable]);
    const answerIn = (root: string, what: HookEvent): Promise<Answer> => {
      const answer = (): Promise<Answer> =>
        new HookCall(what, { root, adapter, can: adapter.can, env, now, repeatWindowMs, references }).answer(features);
      if (!isJudgedOnce(what)) return answer();
      const session = sessionRecords(projectRecords(findStateHome(env), root), what.sessionId);
      const topic = "task" in what ? `task-${fingerprint(what.task)}` : what.kind;
      return judgeOnce(session, { topic, wiring: options.wiredFor ?? adapter.id, startedAt }, answer);
    };
    return adapter.render(await answerInWorktrees(event, anchor, env, answerIn), event);
  } catch (error) {
    const failure = crash("the hook", error);
    return adapter.render(event.kind === "before-tool" ? failClosed(failure) : failOpen(failure, event.kind), event);
  }
}

export function isDisabled(env: Environment): boolean {
  return env.CHECKREIN_DISABLE === "1";
}

function movedTo(cwd: string, event: HookEvent): HookEvent {
  if (!("call" in event)) return { ...event, cwd };
  const actions = event.call.actions.map((action) => (action.cwd === "." ? { ...action, cwd } : action));
  return { ...event, cwd, call: { ...event.call, actions } };
}
