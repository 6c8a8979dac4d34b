// Memory in hooks. It only advises: it refuses nothing, makes no network call and rewrites no committed file.
import path from "node:path";
import { CEX_FILE, DECISIONS_FOLDER, LESSONS_FILE, RUNS_FOLDER, mergeAnswers } from "@checkrein/contracts";
import type { Feature, HookContext } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";
import { lessonTriggers } from "./before-tool.js";
import { storeFiles } from "./filed/places.js";
import { advisory } from "./hooks/advisory.js";
import { endCooldowns } from "./hooks/cooldown.js";
import { noteEdit, remindToWrite } from "./hooks/reminder.js";
import { lessonForCall, lessonForFailure } from "./hooks/triggered.js";
import { WRITTEN_FILES } from "./written/files.js";

/** Put it after the features that can refuse: a call or a stop that they refuse gets no advice. */
export const memory: Feature = {
  name: "memory",
  observers: {
    ...lessonTriggers.observers,
    "after-tool": advisory((event, context) => {
      noteEdit(event, context);
      // A call that was asked about was not yet known to go ahead.
      return mergeAnswers([
        lessonForFailure(event, context),
        context.wasApproved ? lessonForCall(event, context) : undefined,
      ]);
    }),
    prompt: advisory(async (event, context) => {
      if (!context.config.memory?.promptRecall || event.isAutomatic || !hasMemory(context.root)) return undefined;
      return (await import("./hooks/prompt.js")).recallForPrompt(event, context);
    }),
    stop: advisory((_, context) => remindToWrite(context)),
    "session-start": advisory((event, context) => {
      if (event.isAfterCompaction) endCooldowns(event, context);
      return undefined;
    }),
    compaction: advisory((event, context) => {
      endCooldowns(event, context);
      return undefined;
    }),
  },
};

/** For the `parts` of the runtime's `briefing`. */
export const MEMORY_BRIEFING = {
  name: "memory",
  source: LESSONS_FILE,
  isForSubagents: true,
  async collect(
    context: Pick<HookContext, "root" | "config" | "now">,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    return hasMemory(context.root) ? (await import("./hooks/briefing.js")).describeMemory(context, signal) : undefined;
  },
};

/** Most projects have none, and need not load the code that reads it. */
function hasMemory(root: string): boolean {
  const own = [...WRITTEN_FILES, DECISIONS_FOLDER, CEX_FILE, RUNS_FOLDER].map((name) => path.join(root, name));
  return [...own, ...storeFiles(root)].some((file) => statIfPresent(file));
}
