// Reading the logs back, for people. No hook does this.
import path from "node:path";
import type { RecordFormat, Records } from "@checkrein/contracts";
import { waiversIn } from "@checkrein/contracts";
import { readLines, statIfPresent } from "@checkrein/workspace";
import { outcomeFormat } from "../activity/metric.js";
import { outcomeFiles, outcomesFolder } from "../activity/outcomes.js";
import { LOG_FILES_KEPT, LOG_FILE_BYTES, decisionFormat, journalOf, type Decision } from "./decisions.js";

/** What is left out of one file. */
export interface UnreadableLines {
  file: string;
  /** How many lines are damaged, or cut short. */
  damaged: number;
  /** How many a newer checkrein wrote. */
  newer: number;
  /** Why the file could not be opened at all. */
  error?: string;
}

export interface History {
  /** Oldest first. */
  decisions: Decision[];
  unreadable: UnreadableLines[];
  /** The log is at its limit, so older decisions may have been dropped. */
  isFull: boolean;
}

const NEWER = Symbol("from a newer checkrein");

/** Newest first. It opens only as many of the log's files as it needs. */
export function latestDecisions(project: Records, most: number): Decision[] {
  const latest: Decision[] = [];
  for (const file of journalOf(project).files().reverse()) {
    if (latest.length >= most) break;
    for (const decision of readLines(file, decisionFormat).entries.reverse()) latest.push(decision);
  }
  return latest.slice(0, most);
}

/** The whole decision log. No line or file that cannot be read keeps the others from being given. */
export function readHistory(project: Records): History {
  const files = journalOf(project).files();
  const { entries, unreadable } = salvage(files, decisionFormat);
  const bytes = files.slice(0, -1).reduce((sum, file) => sum + (statIfPresent(file)?.size ?? 0), 0);
  return { decisions: entries.map(withWaivers), unreadable, isFull: bytes >= LOG_FILES_KEPT * LOG_FILE_BYTES };
}

/** The lines that the one-shot metric cannot count. */
export function unreadableOutcomes(project: Records): UnreadableLines[] {
  const files = outcomeFiles(project).map((name) => path.join(outcomesFolder(project), name));
  return salvage(files, outcomeFormat).unreadable;
}

/** An older entry has them only in its text. */
function withWaivers(decision: Decision): Decision {
  const { kind, waivers, reason = "" } = decision;
  const named = kind === "stop" && !waivers ? waiversIn(reason.split("\n")) : [];
  return named.length > 0 ? { ...decision, waivers: named } : decision;
}

function salvage<Value>(
  files: readonly string[],
  format: RecordFormat<Value>,
): { entries: Value[]; unreadable: UnreadableLines[] } {
  const anyVersion: RecordFormat<Value | typeof NEWER> = {
    version: Infinity,
    parse: (data) => (Number((data as { version: unknown }).version) > format.version ? NEWER : format.parse(data)),
  };
  const unreadable: UnreadableLines[] = [];
  const entries = files.flatMap((file) => {
    try {
      // Taken first, so that a line which a hook adds meanwhile does not look cut short.
      const size = statIfPresent(file)?.size ?? 0;
      const lines = readLines(file, anyVersion);
      const known = lines.entries.filter((entry): entry is Value => entry !== NEWER);
      const [damaged, newer] = [lines.damaged.length + Number(lines.end < size), lines.entries.length - known.length];
      if (damaged + newer > 0) unreadable.push({ file, damaged, newer });
      return known;
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      unreadable.push({ file, damaged: 0, newer: 0, error: error.message });
      return [];
    }
  });
  return { entries, unreadable };
}
