// The decision log. Silent passes are not in it, so a harmless call writes nothing.
import path from "node:path";
import {
  waiversIn,
  type Answer,
  type HookContext,
  type HookEvent,
  type Records,
  type ToolCall,
} from "@checkrein/contracts";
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
  /** The id of the host that ran the session. */
  host?: string;
  /** A `block` that stands for an ask, which the host could not show. An approval lifts it. */
  isHeld?: boolean;
  /** A `block` that came once the call had run, such as a check that fails after an edit. It refused nothing. */
  isAfterCall?: boolean;
  /** Those that a stop's notice named, each as `<id> (<reason>)`. `reason` has them too, unless it was cut. */
  waivers?: string[];
}

const LONGEST_TEXT = 1000;
export const LOG_FILE_BYTES = 512 * 1024;
/** Room for 100,000 decisions of 670 bytes, which is more than most take. */
export const LOG_FILES_KEPT = 128;

export const decisionFormat = recordFormat<Decision>(1, () => {
  const text = z.optional(z.string());
  const kind = z.enum(["block", "ask", "inform", "approved", "stop"]);
  return z.object({
    at: z.number(),
    kind,
    title: z.string(),
    call: text,
    reason: text,
    ruleId: text,
    sessionId: text,
    host: text,
    isHeld: z.optional(z.boolean()),
    isAfterCall: z.optional(z.boolean()),
    waivers: z.optional(z.array(z.string())),
  });
});

export function journalOf(project: Records): Journal<Decision> {
  return new Journal(path.join(project.folder, "log"), decisionFormat, LOG_FILE_BYTES, LOG_FILES_KEPT);
}

/** Secrets are masked before anything is written. */
export function logDecision(project: Records, decision: Decision): void {
  const mask = (text: string | undefined): string | undefined => text && maskSecrets(text, LONGEST_TEXT);
  const { title, call, reason, ruleId, sessionId, waivers } = decision;
  journalOf(project).append({
    ...decision,
    title: maskSecrets(title, LONGEST_TEXT),
    call: mask(call),
    reason: mask(reason),
    ruleId: ruleId?.slice(0, LONGEST_TEXT),
    sessionId: sessionId?.slice(0, LONGEST_TEXT),
    waivers: waivers?.map((waiver) => maskSecrets(waiver, LONGEST_TEXT)),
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
  { now, wasApproved, adapter }: Pick<HookContext, "now" | "wasApproved" | "adapter">,
  isBlockedByRule: boolean,
): Decision | undefined {
  const source = (): Pick<Decision, "at" | "sessionId" | "host" | "call"> => ({
    at: now,
    sessionId: event.sessionId,
    host: adapter?.id,
    call: "call" in event ? describeCall(event.call) : undefined,
  });
  if (wasApproved) return { ...source(), kind: "approved", title: "Ran with the user's approval" };
  if (verdict) {
    const { kind, title, reason, ruleId } = verdict;
    const sort = event.kind === "after-tool" ? { isAfterCall: true } : !isBlockedByRule && { isHeld: true };
    return { ...source(), kind, title, reason, ruleId, ...(kind === "block" && sort) };
  }
  if (event.kind !== "stop" || notice === undefined) return undefined;
  const lines = notice.split("\n").map((line) => line.replace(/^checkrein: /, ""));
  const verdictAt = lines.findIndex((line) => /^(NOT )?(DONE|VERIFIED)/.test(line));
  const [title = ""] = lines.splice(Math.max(0, verdictAt), 1);
  const waivers = waiversIn(lines);
  return {
    ...source(),
    kind: "stop",
    title,
    reason: lines.join("\n") || undefined,
    ...(waivers.length > 0 && { waivers }),
  };
}

/** File contents stay out. */
export function describeCall({ actions }: Pick<ToolCall, "actions">): string {
  const parts = actions.map(({ tool, command, filePath = "" }) => command ?? `${tool} ${filePath}`.trim());
  return [...new Set(parts)].join(", ");
}
