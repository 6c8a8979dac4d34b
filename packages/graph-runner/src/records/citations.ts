// Holding what a run's agents said of the checks against checkrein's own log.
import type { Config } from "@checkrein/contracts";
import {
  checkClaim,
  declaredChecks,
  identityOf,
  matchCheck,
  readAttestations,
  readWorktreeAttestations,
  withSnapshots,
  type Claim,
} from "@checkrein/done-gate";
import { fieldOf, own } from "@checkrein/graph-compiler/engine";
import type { AttestationReport } from "./store.js";
import { answersIn, rowsWith, type StoredSummary } from "./summary.js";

export interface CitationScope {
  config: Config;
  /** When the run began, in epoch milliseconds. An earlier attestation proves nothing. */
  since?: number;
  /** By node, the files that it saw. Where this does not say, they are its basis's branch, or the checkout as it is now. */
  trees?: ReadonlyMap<string, string>;
}

/** Null if nothing in the run cites a check. */
export async function checkCitations(
  root: string,
  summary: StoredSummary,
  { config, since, trees }: CitationScope,
): Promise<AttestationReport | null> {
  const claims = claimsIn(summary, root, config);
  if (claims.length === 0) return null;
  const attestations = [...readAttestations(root), ...readWorktreeAttestations(root)];
  const cited = new Set<string | undefined>();
  const checks: AttestationReport["checks"] = [];
  for (const { node, ...claim } of claims) {
    const tree = trees?.get(node) ?? (await treeOf(node, summary, root));
    const held = checkClaim(claim, attestations, { tree, since });
    const isStale = claim.attestId !== undefined && cited.has(claim.attestId) && held.status === "ATTESTED";
    cited.add(claim.attestId);
    checks.push({
      node,
      gate: claim.gate,
      exit: claim.exit,
      ...(isStale ? { status: "UNATTESTED", reason: "Another node has cited that run already." } : held),
    });
  }
  const those = (status: string): typeof checks => checks.filter((check) => check.status === status);
  const tally = {
    checked: checks.length,
    attested: those("ATTESTED").length,
    unattested: those("UNATTESTED").length,
    mismatch: those("MISMATCH").length,
    unattested_claiming_pass: those("UNATTESTED").filter(({ exit }) => exit === 0).length,
  };
  return { tally, checks };
}

function claimsIn(summary: StoredSummary, root: string, config: Config): (Claim & { node: string })[] {
  // A person's proof, and a result from the ledger, are not of this run.
  const elsewhere = new Set(rowsWith(summary, "RELEASED", "REPLAYED", "UNPROVEN").map(({ node }) => node));
  const checks = declaredChecks(root, config);
  return answersIn(summary).flatMap(({ node, contract, answer }) => {
    const text = (field: string): string | undefined => {
      const value = fieldOf(answer, field);
      return typeof value === "string" && value !== "" ? value : undefined;
    };
    const exit = fieldOf(answer, "exit");
    if (typeof exit !== "number" || elsewhere.has(node)) return [];
    if (contract === "HarnessCheckV1") {
      const command = text("command") ?? "";
      const gate = /^(?:\S*\/)?checkrein run (\S+)$/.exec(command)?.[1] ?? matchCheck(command, checks)?.check.name;
      return { node, gate: gate ?? command, exit };
    }
    const [gate, attestId] = [own(summary.prove, node) ?? text("gate"), text("attestId")];
    return contract === "ExecutionV1" && gate && attestId
      ? { node, gate, exit, attestId, logSha256: text("logSha256") }
      : [];
  });
}

function treeOf(node: string, { basis, results }: StoredSummary, root: string): Promise<string> {
  const branch = fieldOf(own(results, own(basis, node)), "branch");
  return withSnapshots(root, undefined, async (snapshots) => {
    const commit = typeof branch === "string" && !branch.includes("\0") ? await snapshots.resolve(branch) : undefined;
    return identityOf(snapshots, await (commit ? snapshots.treeOf(commit) : snapshots.take()));
  });
}
