// The claims in an agent's Evidence rows, held against the attestations.
import type { Check } from "@checkrein/contracts";
import type { EvidenceRow } from "@checkrein/work-file";
import { checkClaim, type Claim, type ClaimCheck } from "../attestation/claims.js";
import type { Attestation } from "../attestation/log.js";

interface Known {
  checks: readonly Check[];
  attestations: readonly Attestation[];
  /** The identity of the working tree. */
  tree: string;
}

/** `rows` are newest first. A row that cites nothing can be about these files only if it is the newest. */
export function checkRows<Row extends EvidenceRow>(rows: readonly Row[], known: Known): ({ row: Row } & ClaimCheck)[] {
  return rows.flatMap((row, index) =>
    claimsIn(row.proof, known).map((claim) => {
      const isCheckable = claim.attestId !== undefined || (index === 0 && claim.exit === 0);
      return { row, ...checkClaim(claim, isCheckable ? known.attestations : [], known) };
    }),
  );
}

/** As in `test exit 0 att_0123456789ab; npm run lint exit 0`. */
function claimsIn(proof: string, { checks, attestations }: Known): Claim[] {
  return proof.split(/;|, (?!att_|exit)|\b(?:then|and)\b/).flatMap((clause) => {
    const [exit, ...otherExits] = clause.matchAll(/\bexit(?:ed|s)?(?: code)?[ :=]{1,3}(\d+)/gi);
    const [attestId, ...otherIds] = clause.match(/\batt_\w+/g) ?? [];
    // Guessing which id goes with which exit would call honest rows false.
    if (!exit || otherExits.length + otherIds.length > 0) return [];
    const gate =
      checkEnding(clause.slice(0, exit.index), checks) ?? attestations.find((row) => row.attestId === attestId)?.gate;
    return gate === undefined && attestId === undefined ? [] : { gate: gate ?? "", exit: Number(exit[1]), attestId };
  });
}

/** The check whose name or command the text ends in. `npm test -- one.js` is no run of the check. */
function checkEnding(text: string, checks: readonly Check[]): string | undefined {
  const last = text
    .replace(/[`"']/g, "")
    .replace(/[\s:,(→—–=>-]{1,8}$/, "")
    .trim();
  const isNamed = ({ name, run }: Check): boolean =>
    [name, `checkrein run ${name}`, `npx checkrein run ${name}`, run.replace(/["']/g, "")].includes(last);
  return checks.find(isNamed)?.name;
}
