// A run in one row of the Evidence table.
import { count, listSome } from "@checkrein/contracts";
import { fieldOf, listOf } from "@checkrein/graph-compiler/engine";
import { RED_GATE_CLAIM, rowTime, type EvidenceRow } from "@checkrein/work-file";
import type { RunRecord } from "./store.js";
import { answersIn, rowsWith } from "./summary.js";

export function evidenceRowFor(record: RunRecord): EvidenceRow {
  const {
    runId,
    when,
    outcome,
    nodesOk,
    nodesDead,
    findings,
    harnessExit,
    redTeam,
    proofAudit,
    executor,
    attestation,
  } = record;
  const tally = attestation ? `${attestation.tally.attested}/${attestation.tally.checked} attested` : "no citation";
  return {
    when: rowTime(Date.parse(when)),
    source: runId,
    outcome,
    claim: [`${nodesOk} OK, ${nodesDead} dead, ${count(findings, "item")}`, ...caveatsOf(record)].join("; "),
    proof: `harness exit ${harnessExit}; red team ${redTeam}; proof audit ${proofAudit}; ${executor}; ${tally}`,
  };
}

/** All that a reader should know before trusting the run, the gravest first. */
export function caveatsOf({ summary, redTeam, proofAudit, attestation, doneGate = {} }: RunRecord): string[] {
  const nodesWith = (label: string, status: string, field?: string): string | false => {
    const nodes = new Set(
      rowsWith(summary, status).flatMap((row) =>
        field === undefined || row.data?.[field] !== undefined ? row.node : [],
      ),
    );
    return nodes.size > 0 && `${label}: ${listSome([...nodes], 3)}`;
  };
  const isVacuous = answersIn(summary).some(
    ({ contract, answer }) =>
      contract === "ProofV1" &&
      fieldOf(answer, "verdict") === "SOUND" &&
      listOf(fieldOf(answer, "surface")).length === 0,
  );
  const { mismatch = 0, unattested_claiming_pass: unattested = 0 } = attestation?.tally ?? {};
  const red = Object.keys(doneGate).filter((on) => doneGate[on] === "fail");
  const { unchanged = [] } = summary;
  const [lessons, imports] = [summary.memory?.length ?? 0, Object.keys(summary.decisionsImported ?? {})];
  return [
    mismatch > 0 && `${count(mismatch, "claim")} contradicted by the log`,
    red.length > 0 && `${RED_GATE_CLAIM} on ${listSome(red, 3)}`,
    redTeam === "BLOCK" && "red team BLOCK",
    (proofAudit === "WEAKENED" || proofAudit === "UNPROVEN") && `proof audit ${proofAudit}`,
    isVacuous && "SOUND over no surface (vacuous)",
    unchanged.length > 0 && `changed nothing: ${listSome(unchanged, 3)}`,
    nodesWith("halted", "HALTED"),
    nodesWith("refused", "REFUSED"),
    nodesWith("unproven", "UNPROVEN"),
    nodesWith("blocked", "BLOCKED"),
    nodesWith("skipped, so incomplete coverage", "SKIPPED"),
    nodesWith("sweep not exhausted", "INCOMPLETE", "maxRounds"),
    nodesWith("unverified items", "INCOMPLETE", "unverified"),
    unattested > 0 && `${count(unattested, "green claim")} unattested`,
    lessons > 0 && `${count(lessons, "lesson")} filed`,
    imports.length > 0 && `imported ${listSome(imports, 3)}`,
  ].filter((caveat) => caveat !== false);
}
