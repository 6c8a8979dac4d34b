// One call can reach many hook processes, when checkrein is wired more than once.
import path from "node:path";
import { BURST_MS, type Records, type ToolCall } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { queueUp } from "./queue.js";

export interface Sighting {
  /** Epoch milliseconds. */
  at: number;
  sessionId: string;
  /** The host's id for the call, where it has one. */
  callId?: string;
}

export interface Occurrences {
  /** When each separate call was first seen, up to and including this one. */
  times: number[];
  /** Which of them this sighting belongs to, or -1 if that cannot be told. */
  index: number;
  /** Another process saw this very call first. */
  isEcho: boolean;
}

/** Some hosts number their calls anew in each run. */
const CALL_ID_MS = 60_000;

/** What a call would do, whichever host's hook reported it. */
export function hashOf(call: ToolCall): string {
  return sha256(JSON.stringify(call.actions));
}

export function isSameCall(first: Sighting, later: Sighting): boolean {
  const apart = Math.abs(later.at - first.at);
  if (first.sessionId !== later.sessionId) return false;
  if (first.callId === undefined || later.callId === undefined) return apart <= BURST_MS;
  return first.callId === later.callId && apart <= CALL_ID_MS;
}

/** Notes one more sighting of the thing that `topic` names. */
export function sight(records: Records, topic: string, sighting: Sighting): Occurrences {
  const { entries, own } = queueUp(path.join(records.folder, "sightings", topic), sighting);
  const firsts: Sighting[] = [];
  for (const entry of entries) {
    const known = firsts.findLastIndex((first) => isSameCall(first, entry));
    if (known < 0) firsts.push(entry);
    if (entry !== own) continue;
    return { times: firsts.map(({ at }) => at), index: known < 0 ? firsts.length - 1 : known, isEcho: known >= 0 };
  }
  return { times: [], index: -1, isEcho: false };
}
