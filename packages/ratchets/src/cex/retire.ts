// Giving a counterexample up, which takes a reason and a recorded decision.
import { WORK_FILE } from "@checkrein/contracts";
import type { DecisionRow } from "@checkrein/work-file";
import { requireReason } from "../core/acceptances.js";
import { namesId } from "../core/decisions.js";
import { readLedger, rowNamed, updateRow } from "./ledger.js";
import { closeInboxItem, refused, type CexRefusal, type CexUpdate } from "./pin.js";

export function isDecided(id: string, decisions: readonly DecisionRow[] = []): boolean {
  return decisions.some((row) => /\d{4}-\d\d-\d\d/.test(row.when) && namesId(row, id));
}

export async function retireCounterexample(root: string, id: string, why: string): Promise<CexUpdate | CexRefusal> {
  const reason = requireReason(why);
  const row = rowNamed(readLedger(root), id);
  if (row.status === "retired") return { outcome: "unchanged", row };
  const work = (await import("@checkrein/work-file")).readWorkFile(root);
  if (!isDecided(id, work?.decisions)) {
    const start = work ? "" : `\`checkrein init --work\` writes ${WORK_FILE}. `;
    return refused({
      problem: `No dated row of the Decisions table in ${work?.name ?? WORK_FILE} names ${id}.`,
      fix: `${start}Add a row that does, by hand or with \`checkrein decide --id ${id}\`.`,
    });
  }
  const retire = { reason, when: new Date().toISOString() };
  const retired = await updateRow(root, id, (latest) => ({ ...latest, status: "retired", retire }));
  closeInboxItem(root, id);
  return { outcome: "retired", row: retired };
}
