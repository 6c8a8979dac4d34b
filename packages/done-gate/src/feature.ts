import {
  mergeAnswers,
  settleAll,
  type Answer,
  type Feature,
  type HookContext,
  type HookEvent,
} from "@checkrein/contracts";
import { findWorkFile } from "@checkrein/work-file/find";
import type { DoneGateOptions } from "./options.js";
import type * as Work from "./work.js";

export type { DoneGateOptions };

/** Checks each edit, and decides at a stop whether the work is done. Its code loads only at the events that need it. */
export function doneGate({ agentFolders = [], inspectors = () => Promise.resolve([]) }: DoneGateOptions = {}): Feature {
  const afterCompaction = async (event: HookEvent, context: HookContext): Promise<Answer | undefined> =>
    (await workMode(event, context))?.afterCompaction(context, agentFolders);
  return {
    name: "the done gate",
    gates: {
      stop: async (event, context) =>
        (await import("./stop.js")).judgeStop(event, context, { agentFolders, inspectors }),
      "task-completed": async (event, context) =>
        (await import("./task.js")).judgeTask(event, context, { agentFolders, inspectors }),
      "before-compaction": async (event, context) =>
        (await workMode(event, context))?.judgeCompaction(event, context, agentFolders),
    },
    observers: {
      "session-start": (event, context) => (event.isAfterCompaction ? afterCompaction : startTurn)(event, context),
      compaction: afterCompaction,
      prompt: startTurn,
      async "after-tool"(event, context) {
        const { call, hasFailed } = event;
        if (context.wasApproved) (await import("./waivers/trust.js")).approveWaiversIn(call, context);
        const isEdit = !hasFailed && call.canWrite && call.actions.some((action) => action.filePath);
        const isCommand = call.actions.some((action) => action.command);
        return mergeAnswers([
          isEdit ? await (await import("./edit-check.js")).checkEdits(call, context, agentFolders) : undefined,
          isCommand ? await (await import("./attestation/hints.js")).noteDirectRun(event, context) : undefined,
        ]);
      },
    },
  };
}

async function startTurn(event: HookEvent, context: HookContext): Promise<undefined> {
  if (!context.turn.isStarting) return;
  const starting = (await import("./session.js")).startTurn(context, typeof context.turn.wroteAt === "number");
  const tree = starting.then((state) => state?.turnStart);
  // The work file is read while git takes the snapshot.
  const remembering = workMode(event, context).then((work) => work?.rememberReasons(context, tree));
  await settleAll([tree, remembering]);
}

/** A sub-agent's context is its own, and so is its compaction. */
async function workMode({ agentId }: HookEvent, { root }: HookContext): Promise<typeof Work | undefined> {
  return agentId === undefined && findWorkFile(root) ? import("./work.js") : undefined;
}
