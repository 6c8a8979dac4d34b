// The lessons that campaign runs have filed: JSON lines that are only ever added to.
import { CheckreinError } from "@checkrein/contracts";
import { contractFaults, type LessonV1 } from "@checkrein/contracts/results";
import type { StoreText } from "./places.js";

/** One line of the store. */
export interface FiledRow extends LessonV1 {
  /** The run's campaign, kept here since the run's record is only in the worktree that made it. */
  campaign?: string;
}

interface Rows {
  /** Oldest first. */
  rows: FiledRow[];
  /** One sentence for each line that cannot be read, starting with its place. */
  unreadable: string[];
}

export const ROW_VERSION = 1;

/** A row that is in several stores, or that a merge has doubled, counts once. */
export function parseStores(stores: readonly StoreText[]): Rows {
  const [rows, unreadable]: [Map<string, FiledRow>, string[]] = [new Map<string, FiledRow>(), []];
  for (const { name, text } of stores) {
    for (const [index, line] of text.split("\n").entries()) {
      if (line.trim() === "") continue;
      const row = parseRow(line.trim(), name);
      if (typeof row === "string") unreadable.push(`${name}:${index + 1}: this is not a filed lesson. ${row}`);
      else rows.set(keyOfRow(row), row);
    }
  }
  return { rows: [...rows.values()].sort((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)), unreadable };
}

/** Throws for a line that cannot be read, as a store that shrinks in silence would mislead. */
export function rowsIn(stores: readonly StoreText[]): FiledRow[] {
  const { rows, unreadable } = parseStores(stores);
  if (unreadable.length === 0) return rows;
  throw new CheckreinError(
    "CHECKREIN_BAD_FILE",
    [...unreadable.slice(0, 5), "Mend each such line, or delete it."].join("\n"),
  );
}

export function identityOf({ tag, dedupeKey }: Pick<FiledRow, "tag" | "dedupeKey">): string {
  return `${tag}|${dedupeKey}`;
}

export function keyOfRow(row: FiledRow): string {
  return `${row.provenance.runId}\0${identityOf(row)}`;
}

/** Epoch milliseconds. */
export function timeOf({ establishedWhen = "" }: FiledRow): number | undefined {
  return Date.parse(establishedWhen) || undefined;
}

/** The row, or why it is none. */
function parseRow(line: string, name: string): FiledRow | string {
  let data: FiledRow & { version?: unknown };
  try {
    data = (JSON.parse(line) ?? {}) as typeof data;
  } catch (error) {
    if (error instanceof SyntaxError) return "It is not valid JSON.";
    throw error;
  }
  if (typeof data.version === "number" && data.version > ROW_VERSION) {
    const message = `${name} was written by a newer checkrein (format ${data.version}). Upgrade this one.`;
    throw new CheckreinError("CHECKREIN_NEWER_FORMAT", message);
  }
  const [fault] = contractFaults("LessonV1", data);
  return fault ?? (typeof (data.campaign ?? "") === "string" ? data : '"campaign" must be text.');
}
