// A session's evidence as a plain value, for a harness that keeps its own state.
import { agentNameOf } from "../names.js";

export type Quality = "sufficient" | "insufficient";

export type Activity =
  | { kind: "agent"; name: string; ts: number; quality?: Quality }
  | { kind: "doc"; framework: string; sessionId: string; source: string; ts?: number }
  | { kind: "ref"; path: string; ts?: number };

/** It survives JSON. */
export interface Track {
  readonly activities: readonly (Activity & { ts: number })[];
}

export function emptyTrack(): Track {
  return { activities: [] };
}

export function recordAgent(track: Track, name: string, ts: number, quality?: Quality): Track {
  return { activities: [...track.activities, { kind: "agent", name, ts, ...(quality && { quality }) }] };
}

/** `source` is `context7`, `exa`, `websearch`, `webfetch`, or a tool's name. */
export function recordDoc(track: Track, framework: string, sessionId: string, source: string, now = Date.now()): Track {
  return { activities: [...track.activities, { kind: "doc", framework, sessionId, source, ts: now }] };
}

export function recordRefRead(track: Track, path: string, now = Date.now()): Track {
  return { activities: [...track.activities, { kind: "ref", path, ts: now }] };
}

/** Whether each of the sub-agents has run within the window, with a reply that was not insufficient. */
export function agentsFresh(track: Track, names: readonly string[], windowMs: number, now: number): boolean {
  const fresh = track.activities.flatMap((one) =>
    one.kind === "agent" && one.quality !== "insufficient" && now - one.ts <= windowMs ? agentNameOf(one.name) : [],
  );
  return names.every((name) => fresh.includes(agentNameOf(name)));
}
