// The decision log, as what happened in each session.
import path from "node:path";
import { isWaiverLine } from "@checkrein/contracts";
import type { Decision } from "@checkrein/runtime";
import type { EventKind, LogTotals, SessionTimeline, TimelineEvent } from "../types.js";
import { Overrides } from "./overrides.js";

const VERDICTS: [start: string, EventKind][] = [
  ["DONE", "done"],
  ["NOT DONE", "not-done"],
  ["NOT VERIFIED", "not-verified"],
];

/** The latest first. */
export function timelinesOf(decisions: readonly Decision[], root: string): SessionTimeline[] {
  const sessions = new Map<string | null, SessionTimeline>();
  const [overrides, toldWaivers] = [new Overrides(), new Set<string>()];
  for (const decision of decisions) {
    const { at, title, call, reason, ruleId, host, waivers = [] } = decision;
    const event: TimelineEvent = {
      at,
      kind: kindOf(decision),
      title,
      call: call && withinProject(call, root),
      detail: waivers.length > 0 ? withoutWaivers(reason) : reason,
      ruleId,
    };
    const id = overrides.follow(decision, event) ?? null;
    const session = sessions.get(id) ?? { id, firstAt: at, lastAt: at, events: [] };
    sessions.set(id, session);
    session.host ??= host;
    session.firstAt = Math.min(session.firstAt, at);
    session.lastAt = Math.max(session.lastAt, at);
    // Each stop names them again, until they are committed.
    for (const waiver of waivers) {
      const key = JSON.stringify([id, waiver]);
      if (!toldWaivers.has(key)) session.events.push({ at, kind: "waiver", title: waiver });
      toldWaivers.add(key);
    }
    session.events.push(event);
  }
  return [...sessions.values()].sort((a, b) => b.lastAt - a.lastAt);
}

function kindOf({ kind, title, call, isHeld, isAfterCall }: Decision): EventKind {
  switch (kind) {
    case "block":
      // Older logs tell it only by the title.
      if (isAfterCall || title.startsWith("The edit was applied")) return "check-failed";
      return call === undefined ? "sent-back" : isHeld ? "asked" : "blocked";
    case "ask":
      return "asked";
    case "approved":
      return "approved";
    case "inform":
      return "note";
    case "stop":
      return VERDICTS.find(([start]) => title.startsWith(start))?.[1] ?? "note";
  }
}

/** They are events of their own. */
function withoutWaivers(notice = ""): string | undefined {
  return (
    notice
      .split("\n")
      .filter((line) => !isWaiverLine(line))
      .join("\n")
      .trim() || undefined
  );
}

/** For a file tool's call. A command is shown as it was typed. */
function withinProject(call: string, root: string): string {
  return /^[A-Z][a-zA-Z]+ /.test(call) ? call.replaceAll(` ${root}${path.sep}`, " ") : call;
}

export function countEvents(events: Iterable<TimelineEvent>): Record<EventKind, number> {
  const counts = {
    blocked: 0,
    asked: 0,
    approved: 0,
    note: 0,
    "check-failed": 0,
    "sent-back": 0,
    done: 0,
    "not-done": 0,
    "not-verified": 0,
    waiver: 0,
  };
  for (const { kind } of events) counts[kind]++;
  return counts;
}

export function totalsOf(sessions: readonly SessionTimeline[], isFull: boolean): LogTotals {
  const all = sessions.flatMap(({ events }) => events);
  const events = countEvents(all);
  return {
    decisions: all.length - events.waiver,
    events,
    overridden: all.filter(({ isOverridden }) => isOverridden).length,
    since: all.length > 0 ? sessions.reduce((oldest, { firstAt }) => Math.min(oldest, firstAt), Infinity) : null,
    isFull,
  };
}
