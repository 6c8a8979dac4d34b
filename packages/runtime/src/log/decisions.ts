// The decision log. Silent passes are not in it, so a harmless call writes nothing.
import path from "node:path";
import type { Answer, HookEvent, Records, ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { Journal, maskSecrets } from "@checkrein/workspace";
import * as z from "zod/mini";

export interface Decision {
  /** Epoch milliseconds. */
  at: number;
  /** `stop` is a stop that was let through; its title has the verdict. A refused one is a `block`. */
  kind: "block" | "ask" | "inform" | "approved" | "stop";
  title: string;
  /** The command, or the tool and its files. A stop has none. */
  call?: string;
  reason?: string;
  ruleId?: string;
  sessionId?: string;
}

const LONGEST_TEXT = 1000;

const decisionFormat = recordFormat<Decision>(1, () => {
  const text = z.optional(z.string());
  const kind = z.enum(["block", "ask", "inform", "approved", "stop"]);
  return z.object({ at: z.number(), kind, title: z.string(), call: text, reason: text, ruleId: text, sessionId: text });
});

function journalOf(project: Records): Journal<Decision> {
  return new Journal(path.join(project.folder, "log"), decisionFormat);
}

/** Secrets are masked before anything is written. */
export function logDecision(project: Records, decision: Decision): void {
  const mask = (text: string | undefined): string | undefined => text && maskSecrets(text, LONGEST_TEXT);
  const { title, call, reason, ruleId, sessionId } = decision;
  journalOf(project).append({
    ...decision,
    title: maskSecrets(title, LONGEST_TEXT),
    call: mask(call),
    reason: mask(reason),
    ruleId: ruleId?.slice(0, LONGEST_TEXT),
    sessionId: sessionId?.slice(0, LONGEST_TEXT),
  });
}

/** Oldest first. */
export function readDecisions(project: Records): Decision[] {
  return journalOf(project).read();
}

/** What there is to log about an event, if anything. `wasApproved` is set if a person said yes to its call. */
export function decisionOn(
  event: HookEvent,
  { verdict, notice }: Answer,
  { now, wasApproved }: { now: number; wasApproved: boolean },
): Decision | undefined {
  const source = (): Pick<Decision, "at" | "sessionId" | "call"> => ({
    at: now,
    sessionId: event.sessionId,
    call: "call" in event ? describeCall(event.call) : undefined,
  });
  if (wasApproved) return { ...source(), kind: "approved", title: "Ran with the user's approval" };
  if (verdict) {
    const { kind, title, reason, ruleId } = verdict;
    return { ...source(), kind, title, reason, ruleId };
  }
  if (event.kind !== "stop" || notice === undefined) return undefined;
  const lines = notice.split("\n").map((line) => line.replace(/^checkrein: /, ""));
  const verdictAt = lines.findIndex((line) => /^(NOT )?(DONE|VERIFIED)/.test(line));
  const [title = ""] = lines.splice(Math.max(0, verdictAt), 1);
  return { ...source(), kind: "stop", title, reason: lines.join("\n") || undefined };
}

/** File contents stay out. */
export function describeCall({ actions }: Pick<ToolCall, "actions">): string {
  const parts = actions.map(({ tool, command, filePath = "" }) => command ?? `${tool} ${filePath}`.trim());
  return [...new Set(parts)].join(", ");
}
