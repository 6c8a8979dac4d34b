import { describeError, isExpectedError, type HookContext } from "@checkrein/contracts";
import { addEvidenceRow, editWorkFile, readWorkFile, rowTime, type EvidenceRow } from "@checkrein/work-file";
import type { GateRow } from "./gate-row.js";
import { confirmerOf, readGateRows, storeGateRow } from "./witnessed.js";

/** Returns what the human should be told. A row that cannot be written changes no verdict. */
export async function writeGateRow(
  { root, config, projectRecords, now }: Pick<HookContext, "root" | "config" | "projectRecords" | "now">,
  gateRow: GateRow,
): Promise<string[]> {
  const row = { when: rowTime(now), source: "gate", ...gateRow };
  const isLocal = config.work.evidence === "local";
  try {
    const work = readWorkFile(root);
    const written = readGateRows(projectRecords);
    const [newest] = isLocal ? written : (work?.evidence ?? []);
    if (!work || (newest && saysTheSame(newest, row) && confirmerOf(written)(newest))) return [];
    storeGateRow(projectRecords, row);
    if (!isLocal) await editWorkFile(root, (text, name) => addEvidenceRow(text, row, name));
    return [];
  } catch (error) {
    if (!isExpectedError(error) && !(error instanceof Error && "syscall" in error)) throw error;
    return [`No Evidence row was written. ${describeError(error)}`];
  }
}

/** A commit or a second run of the same checks on the same files is no news. */
function saysTheSame(a: EvidenceRow, b: EvidenceRow): boolean {
  const gist = ({ outcome, proof }: EvidenceRow): string => `${outcome} ${proof.replace(/ (@|dirty:|log:)\w+/g, "")}`;
  return gist(a) === gist(b);
}
