import type { Attestation } from "./log.js";

/** An agent's word that a check ended in some way. */
export interface Claim {
  /** The check's name. */
  gate: string;
  exit: number;
  attestId?: string;
  logSha256?: string;
}

export interface ClaimCheck {
  /** `UNATTESTED` is no failure: nothing on record bears on the claim. */
  status: "ATTESTED" | "UNATTESTED" | "MISMATCH";
  /** One sentence. */
  reason: string;
}

export interface ClaimScope {
  /** The files that the claim is about, as an attestation's `tree`. */
  tree: string;
  /** When the run that makes the claim began, in epoch milliseconds. Earlier attestations do not count. */
  since?: number;
}

/** Holds a claim against the attestations. */
export function checkClaim(claim: Claim, attestations: readonly Attestation[], scope: ClaimScope): ClaimCheck {
  const { gate, exit, attestId, logSha256 } = claim;
  const counts = ({ tree, when }: Attestation): boolean =>
    tree === scope.tree && Date.parse(when) >= (scope.since ?? 0);
  const agrees = (row: Attestation): boolean =>
    row.gate === gate && row.exit === exit && (logSha256 === undefined || row.logSha256 === logSha256);
  const verdictOn = (row: Attestation): ClaimCheck => {
    const log = row.gate === gate && row.exit === exit && !agrees(row) ? ", with other output" : "";
    const reason = `${row.attestId} shows that ${row.gate} exited ${row.exit}${log}.`;
    return { status: agrees(row) ? "ATTESTED" : "MISMATCH", reason };
  };

  if (attestId !== undefined) {
    const cited = attestations.find((row) => row.attestId === attestId);
    if (!cited) return { status: "MISMATCH", reason: `${attestId} is not on record.` };
    if (counts(cited) || !agrees(cited)) return verdictOn(cited);
    return { status: "UNATTESTED", reason: `${attestId} is of other files, or of an earlier run.` };
  }
  const rows = attestations.filter((row) => row.gate === gate && counts(row));
  const row = rows.findLast(agrees) ?? rows.at(-1);
  return row ? verdictOn(row) : { status: "UNATTESTED", reason: `No run of ${gate} on these files is on record.` };
}
