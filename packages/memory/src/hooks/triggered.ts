// The one best lesson for a call, and the one for a failure.
import type { Answer, HookContext, HookEvent } from "@checkrein/contracts";
import type { Trigger } from "../triggers/compile.js";
import { matchCall, matchFailure } from "../triggers/match.js";
import { openTable } from "../triggers/table.js";
import { ADVISORY } from "../wording.js";
import { takeRested } from "./cooldown.js";

type CallEvent = HookEvent<"before-tool" | "after-tool">;

export function lessonForCall(event: CallEvent, context: HookContext): Answer | undefined {
  const table = openTable(context.root, "call", context.projectRecords.folder);
  return table && offer(matchCall(table, event.call, context.root), event, context);
}

export function lessonForFailure(event: HookEvent<"after-tool">, context: HookContext): Answer | undefined {
  if (!event.output || !(event.hasFailed || event.exit)) return undefined;
  const table = openTable(context.root, "failure", context.projectRecords.folder);
  return table && offer(matchFailure(table, event.call, event.output, context.root), event, context);
}

function offer(matches: Iterable<Trigger>, event: CallEvent, context: HookContext): Answer | undefined {
  const [lesson] = takeRested(matches, 1, event, context);
  return lesson && { ownedContext: `${ADVISORY}: ${lesson.text}` };
}
