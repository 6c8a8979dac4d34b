import type { Feature, HookContext } from "@checkrein/contracts";
import type { DoneGateOptions } from "./options.js";

export type { DoneGateOptions };

/** Checks each edit, and decides at a stop whether the work is done. Its code loads only at the events that need it. */
export function doneGate({ agentFolders = [], inspectors = () => Promise.resolve([]) }: DoneGateOptions = {}): Feature {
  const startTurn = async (_: unknown, context: HookContext): Promise<undefined> => {
    if (context.turn.isStarting) await (await import("./session.js")).startTurn(context);
  };
  return {
    name: "the done gate",
    gates: {
      stop: async (event, context) =>
        (await import("./stop.js")).judgeStop(event, context, { agentFolders, inspectors }),
      "task-completed": async (event, context) =>
        (await import("./task.js")).judgeTask(event, context, { agentFolders, inspectors }),
    },
    observers: {
      "session-start": startTurn,
      prompt: startTurn,
      async "after-tool"({ call, hasFailed }, context) {
        if (context.wasApproved) (await import("./waivers/trust.js")).approveWaiversIn(call, context);
        if (hasFailed || !call.canWrite || call.actions.every((action) => !action.filePath)) return undefined;
        return (await import("./edit-check.js")).checkEdits(call, context, agentFolders);
      },
    },
  };
}
