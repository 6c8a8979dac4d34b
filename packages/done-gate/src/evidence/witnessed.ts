// The gate's own copy of each row that it wrote. Anyone can type a `gate` row, and this is how one is confirmed.
import path from "node:path";
import type { Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { Journal } from "@checkrein/workspace";
import type { EvidenceRow } from "@checkrein/work-file";
import * as z from "zod/mini";

/** With the journal's older files, about a thousand rows. */
const FILE_BYTES = 64 * 1024;

const format = recordFormat<EvidenceRow>(1, () =>
  z.object({ when: z.string(), source: z.string(), outcome: z.string(), claim: z.string(), proof: z.string() }),
);

function journalOf(project: Records): Journal<EvidenceRow> {
  return new Journal(path.join(project.folder, "evidence"), format, FILE_BYTES);
}

/** The rows that the gate wrote in this worktree, newest first. */
export function readGateRows(project: Records): EvidenceRow[] {
  return journalOf(project).read().reverse();
}

export function storeGateRow(project: Records, row: EvidenceRow): void {
  journalOf(project).append(row);
}

/** The same for a row that a formatter has escaped or realigned. */
export function keyOfRow({ when, outcome, claim, proof }: EvidenceRow): string {
  return [when, outcome, claim, proof].join("|").replace(/[\s\\*_]/g, "");
}

/** Tells whether a row is one of those that the gate wrote. */
export function confirmerOf(written: readonly EvidenceRow[]): (row: EvidenceRow) => boolean {
  return (row) => written.some((own) => own.when === row.when && keyOfRow(own) === keyOfRow(row));
}
