// Where a recorded reason is enough, a new Decisions row whose id is a finding's waives it.
import type { Snapshots } from "@checkrein/workspace";
import { parseWorkFile, readWorkFile, type DecisionRow } from "@checkrein/work-file";
import { decodeText } from "@checkrein/workspace";
import { FINDING_ID, type Waiver } from "./file.js";

/** A row that the base commit already has waives nothing. */
export async function decidedWaivers(snapshots: Snapshots, baseCommit: string | undefined): Promise<Waiver[]> {
  const work = readWorkFile(snapshots.repository.root);
  const rows =
    work?.decisions.filter((row) => /\d/.test(row.when) && row.rationale && FINDING_ID.test(idOf(row))) ?? [];
  if (!work || rows.length === 0) return [];
  const [before] = baseCommit === undefined ? [] : await snapshots.read([`${baseCommit}:${work.name}`]);
  const keyOf = ({ when, decision }: DecisionRow): string => `${when} ${decision}`;
  const old = new Set(parseWorkFile(before ? decodeText(before) : "")?.decisions.map(keyOf));
  return rows.flatMap((row) => (old.has(keyOf(row)) ? [] : { id: idOf(row), reason: row.rationale }));
}

/** Only the Decision cell counts: a rationale may well name what must not be waived. */
function idOf({ decision }: DecisionRow): string {
  return decision.replace(/^`(.*)`$/, "$1");
}
