// One call can reach many hook processes, when checkrein is wired more than once. Each process adds its sighting to a
// shared journal and reads that back, so all agree on who came first, with no lock that a killed one could leave behind.
import path from "node:path";
import type { RecordFormat, Records, ToolCall } from "@checkrein/contracts";
import { Journal, sha256 } from "@checkrein/workspace";

export interface Sighting {
  /** Epoch milliseconds. */
  at: number;
  sessionId: string;
  /** The host's id for the call, where it has one. */
  callId?: string;
}

interface Entry extends Sighting {
  /** Tells a process its own entry. */
  nonce: number;
}

export interface Occurrences {
  /** When each separate call was first seen, up to and including this one. */
  times: number[];
  /** Which of them this sighting belongs to, or -1 if that cannot be told. */
  index: number;
  /** Another process saw this very call first. */
  isEcho: boolean;
}

/** With no call id, the same thing seen again this soon is taken to be the same call. */
const BURST_MS = 2000;
/** Some hosts number their calls anew in each run. */
const CALL_ID_MS = 60_000;
/** Every sighting reads the journal, so it holds only about the last hundred. */
const JOURNAL_BYTES = 4096;

const entryFormat: RecordFormat<Entry> = {
  version: 1,
  parse: (data) => (typeof (data as Partial<Entry>).at === "number" ? (data as Entry) : undefined),
};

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
  const journal = new Journal(path.join(records.folder, "sightings", topic), entryFormat, JOURNAL_BYTES);
  const own = { ...sighting, nonce: Math.random() };
  journal.append(own);

  const firsts: Entry[] = [];
  for (const entry of journal.read()) {
    const known = firsts.findLastIndex((first) => isSameCall(first, entry));
    if (known < 0) firsts.push(entry);
    if (entry.nonce !== own.nonce) continue;
    return { times: firsts.map(({ at }) => at), index: known < 0 ? firsts.length - 1 : known, isEcho: known >= 0 };
  }
  // The journal turned over in between.
  return { times: [], index: -1, isEcho: false };
}
