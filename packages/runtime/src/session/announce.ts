import { mergeAnswers, type Answer, type HookContext, type HookEvent } from "@checkrein/contracts";
import { recordOutcome } from "../activity/outcomes.js";
import { decisionOn, logDecision } from "../log/decisions.js";
import { routeContext } from "./context.js";
import { settleRepeats } from "./repeats.js";

/** Hooks share the verdicts on these before it comes to announcing them. */
export function isJudgedOnce({ kind }: HookEvent): boolean {
  return kind === "stop" || kind === "task-completed" || kind === "before-compaction";
}

/** Logs and counts an answer, once for all sibling hooks, and returns it as the host should get it. */
export function announce(whole: Answer, event: HookEvent, context: HookContext, isBlockedByRule: boolean): Answer {
  const { ownedContext, wholeContext, ...judged } = whole;
  const { projectRecords, now, wasApproved } = context;
  const isSilent = !judged.verdict && !judged.notice && !judged.context && !wasApproved;
  const { answer, isEcho } =
    isSilent || isJudgedOnce(event)
      ? { answer: judged, isEcho: false }
      : settleRepeats(judged, event, context, isBlockedByRule);

  const decision = isEcho ? undefined : decisionOn(event, answer, context, isBlockedByRule);
  if (decision) logDecision(projectRecords, decision);
  if (!isEcho && isBlockedByRule && event.kind === "before-tool" && event.call.canWrite) {
    recordOutcome(projectRecords, event, { kind: "denial", at: now, cause: judged.verdict?.ruleId ?? "other" });
  }
  if (ownedContext || wholeContext)
    return routeContext(mergeAnswers([answer, { context: ownedContext }]), event, context, wholeContext);
  return isEcho ? answer : routeContext(answer, event, context);
}
