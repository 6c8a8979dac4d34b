import type { HookContext, Prompt } from "@checkrein/contracts";
import { readWorkFile } from "@checkrein/work-file";
import { isStatedSince } from "./statement.js";
import { hasWrittenSince, howToWriteItDown, readMark } from "./window.js";

/** For a green stop of a session that has left no reasons behind. */
export function demandReasons(context: HookContext): Prompt | undefined {
  const [work, start] = [readWorkFile(context.root), readMark(context, "session")];
  if (!work || !start || hasWrittenSince(start, work)) return undefined;
  if (isStatedSince(context.root, (readMark(context, "window") ?? start).at)) return undefined;
  return {
    kind: "block",
    title: "The checks pass, and nothing is written down",
    reason: `Code changed in this session, but ${work.name} has no new decision or note. The next session will not know why.`,
    actions: howToWriteItDown(work),
  };
}
