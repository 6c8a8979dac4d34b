// A few small edits may skip some rules. An edit claims its place in the log before it counts the others, so that
// parallel edits cannot all take the last one.
import type { ToolCall } from "@checkrein/contracts";
import type { WorkflowSettings } from "@checkrein/contracts/workflow";
import { countLines } from "@checkrein/policy-core/edits";
import { idOf, isSameCall, type Entry, type EvidenceLog } from "./log.js";
import { windowOf } from "./rules.js";

const DEFAULTS = { lines: 5, most: 4 };

export function isTrivial({ actions }: ToolCall, { trivialEdits }: WorkflowSettings): boolean {
  const { lines } = { ...DEFAULTS, ...trivialEdits };
  return actions.every(
    ({ tool, content = "", oldString = "", isReplaceAll, isDelete }) =>
      tool === "Edit" && !isReplaceAll && !isDelete && countLines(content) < lines && countLines(oldString) < lines,
  );
}

/** Returns whether the budget covers the call. Each of a call's edits costs one. */
export function claimTrivial(call: ToolCall, log: EvidenceLog, now: number, settings: WorkflowSettings): boolean {
  const own: Entry = { kind: "trivial", name: String(call.actions.length), at: now, call: idOf(call) };
  log.add([own]);
  let claims: Entry[] = [];
  for (const entry of log.read().filter(({ at }) => now - at <= windowOf(settings))) {
    if (entry.kind === "trivial-refund") claims = claims.filter((claim) => !isSameCall(claim, entry));
    if (entry.kind === "trivial" && !claims.some((claim) => isSameCall(claim, entry))) claims.push(entry);
  }
  // A sibling hook that refused the call has refunded it already, and then every claim comes before it.
  const position = claims.findIndex((claim) => isSameCall(claim, own));
  const counted = position < 0 ? [...claims, own] : claims.slice(0, position + 1);
  return counted.reduce((sum, { name }) => sum + Number(name), 0) <= (settings.trivialEdits?.most ?? DEFAULTS.most);
}

export function refundTrivial(call: ToolCall, log: EvidenceLog, now: number): void {
  log.add([{ kind: "trivial-refund", name: "", at: now, call: idOf(call) }]);
}
