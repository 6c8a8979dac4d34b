import type { Feature, HookContext, HookEvent } from "@checkrein/contracts";
import { effectsIn } from "../guards/effects.js";
import { logInstructions } from "./instructions.js";
import { recordOutcome } from "./outcomes.js";
import { receiptsFor, recordReceipts } from "./receipts.js";
import { checkTeammate, recordFiles } from "./teammates.js";

/** Keeps track of what calls did: their outcomes, the tests that they ran and the files that they wrote. */
export const activity: Feature = {
  name: "activity tracking",
  observers: { "after-tool": noteResult, "teammate-idle": checkTeammate, "instructions-loaded": logInstructions },
};

function noteResult(event: HookEvent<"after-tool">, context: HookContext): undefined {
  const { call, hasFailed } = event;
  const { projectRecords, sessionRecords: session, config, now: at } = context;
  if (hasFailed) recordOutcome(projectRecords, event, { kind: "failure", at, cause: call.actions[0]?.tool });
  if (!call.canWrite) return;
  if (!hasFailed && !context.wasApproved) recordOutcome(projectRecords, event, { kind: "pass", at });

  const actions = call.actions.map((action) => ({ ...action, effects: effectsIn(action, context) }));
  for (const { command, effects } of actions) {
    if (command !== undefined)
      recordReceipts(session, receiptsFor(event, { command, effects }, { checks: config.checks, at }));
  }
  const done = actions.filter(({ command }) => !hasFailed || command !== undefined);
  recordFiles(
    event,
    done.map(({ effects }) => effects),
    context,
  );
}
