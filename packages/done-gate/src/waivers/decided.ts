// Where a recorded reason is enough, a new Decisions row that names a finding waives it.
import type { Snapshots } from "@checkrein/workspace";
import { parseWorkFile, readWorkFile, type DecisionRow } from "@checkrein/work-file";
import { FINDING_ID, type Waiver } from "./file.js";

/** A row that the base commit already has waives nothing. */
export async function decidedWaivers(snapshots: Snapshots, baseCommit: string | undefined): Promise<Waiver[]> {
  const work = readWorkFile(snapshots.repository.root);
  const rows = work?.decisions.filter((row) => /\d/.test(row.when) && row.rationale && idsIn(row).length > 0) ?? [];
  if (!work || rows.length === 0) return [];
  const [before] = baseCommit === undefined ? [] : await snapshots.read([`${baseCommit}:${work.name}`]);
  const keyOf = ({ when, decision }: DecisionRow): string => `${when} ${decision}`;
  const old = new Set(parseWorkFile(before?.toString() ?? "")?.decisions.map(keyOf));
  return rows.flatMap((row) => (old.has(keyOf(row)) ? [] : idsIn(row).map((id) => ({ id, reason: row.rationale }))));
}

/** An id is a whole Decision cell, a whole code span or a whole word. */
function idsIn({ decision, chosen, rationale }: DecisionRow): string[] {
  const pieces = Array.from(
    `${decision} ${chosen} ${rationale}`.matchAll(/`([^`]+)`|[^\s`]+/g),
    ([word, span]) => span ?? word.replace(/^["(]|[.,;")]{1,3}$/g, ""),
  );
  // A word of a cell that is one id with spaces in it would waive more than that id.
  const isOneId = FINDING_ID.test(decision);
  const words = isOneId ? pieces.slice(decision.split(" ").length) : pieces;
  return [...new Set([decision, ...words])].filter((text) => FINDING_ID.test(text));
}
