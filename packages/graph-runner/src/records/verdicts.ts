// What a run came to, read from its results by contract. The worst wins.
import { fieldOf, isSoundStatus, listOf } from "@checkrein/graph-compiler/engine";
import type { RunRecord } from "./store.js";
import { answersIn, rowsWith, type StoredSummary } from "./summary.js";

/** For a run whose results do not say. */
export interface GivenVerdicts {
  harnessExit?: number;
  redTeam?: string;
  proofAudit?: string;
}

const RED_TEAM = ["SHIP", "BLOCK"];
const PROOF_AUDIT = ["NOT-APPLICABLE", "SOUND", "UNPROVEN", "WEAKENED"];
const ENDED_EARLY = ["HALTED", "NODE-DEAD", "BUDGET-EXHAUSTED", "CONFIRM-REQUIRED", "TREE-MOVED"];

export function judgeRun(
  summary: StoredSummary,
  attestation: RunRecord["attestation"],
  given: GivenVerdicts,
): Omit<RunRecord, "runId" | "when" | "executor"> {
  const answers = answersIn(summary);
  const valuesOf = (field: string, ...contracts: string[]): unknown[] =>
    answers.flatMap(({ contract, answer }) => (contracts.includes(contract) ? [fieldOf(answer, field)] : []));
  const worst = (contract: string, order: readonly string[]): string | undefined =>
    order.findLast((verdict) => valuesOf("verdict", contract).includes(verdict));
  const exits = valuesOf("exit", "HarnessCheckV1", "ExecutionV1").filter((exit) => typeof exit === "number");
  const verdicts = {
    harnessExit: exits.find((exit) => exit !== 0) ?? exits[0] ?? given.harnessExit ?? "n/a",
    redTeam: worst("RedTeamV1", RED_TEAM) ?? given.redTeam ?? "n/a",
    proofAudit: worst("ProofV1", PROOF_AUDIT) ?? given.proofAudit ?? "n/a",
  } as const;
  const lists = Object.entries(summary.results ?? {}).filter(([node]) => !summary.reducers?.includes(node));
  return {
    outcome: outcomeOf(summary, verdicts, attestation),
    nodesOk: rowsWith(summary, "OK").length,
    nodesDead: rowsWith(summary, "DEAD").length,
    nodesSkipped: rowsWith(summary, "SKIPPED").length,
    findings: lists.reduce((sum, [, result]) => sum + listOf(result).length, 0),
    ...verdicts,
    attestation,
    summary,
  };
}

function outcomeOf(
  summary: StoredSummary,
  { harnessExit, redTeam, proofAudit }: Pick<RunRecord, "harnessExit" | "redTeam" | "proofAudit">,
  attestation: RunRecord["attestation"],
): string {
  const { outcome = "", provenance = [], prove = {} } = summary;
  const proofs = Object.keys(prove).map((node) => attestation?.checks.find((check) => check.node === node)?.status);
  if (proofs.includes("MISMATCH")) return "TAMPERED-EXECUTION";
  if (ENDED_EARLY.includes(outcome)) return outcome;
  if (redTeam === "BLOCK") return "BLOCKED-REDTEAM";
  if (proofAudit === "WEAKENED") return "BLOCKED-PROOF";
  if (outcome !== "COMPLETE") return outcome === "INCOMPLETE" ? outcome : "UNKNOWN";
  const isWhole =
    provenance.every(({ status }) => isSoundStatus(status)) &&
    proofs.every((status) => status === "ATTESTED") &&
    (harnessExit === 0 || harnessExit === "n/a") &&
    proofAudit !== "UNPROVEN";
  return isWhole ? outcome : "INCOMPLETE";
}
