// The calls that wait for a person's yes.
import { showControls } from "@checkrein/contracts";
import { describeCall, hasWritingTurnEnded, pendingApprovals } from "@checkrein/runtime";
import type { ApprovalRequest, Decision } from "@checkrein/runtime";
import { maskSecrets, quoteForShell, sessionRecords } from "@checkrein/workspace";
import type { Need } from "../types.js";
import type { Sources } from "./sources.js";

const LONGEST_CALL = 1000;

export function heldCalls(sources: Sources, decisions: readonly Decision[]): Need[] {
  return pendingApprovals(sources.approvals, sources.now)
    .filter((request) => !wasDeclined(request, decisions, sources))
    .map(({ id, title, actions, askedAt }) => {
      const call = maskSecrets(describeCall({ actions }), LONGEST_CALL);
      const isWhole = actions.every(({ command }) => command === call);
      return {
        kind: "held-call",
        title: `A call is held: ${maskSecrets(title)}`,
        call: showControls(call),
        advice: isWhole ? undefined : "Only part of it is shown. Read it with `checkrein approve`, then allow it once:",
        command: `checkrein approve ${quoteForShell(id)}`,
        since: askedAt,
      };
    });
}

/** No host reports a no. It shows as a question of the host's own whose turn ended without the call. */
function wasDeclined(
  { askedAt, actions }: ApprovalRequest,
  decisions: readonly Decision[],
  { project }: Sources,
): boolean {
  const index = decisions.findLastIndex(({ kind, at }) => kind === "ask" && at === askedAt);
  const sessionId = decisions[index]?.sessionId;
  if (sessionId === undefined) return false;
  const isStop = ({ kind, call }: Decision): boolean => kind === "stop" || (kind === "block" && call === undefined);
  if (decisions.slice(index).some((later) => later.sessionId === sessionId && isStop(later))) return true;
  // A silent stop, or a turn that was interrupted, is not in the log.
  const canWrite = actions.some(({ command, content, isDelete }) => (command ?? content ?? isDelete) !== undefined);
  return canWrite && hasWritingTurnEnded(sessionRecords(project, sessionId), askedAt);
}
