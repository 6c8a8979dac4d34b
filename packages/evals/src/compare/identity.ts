// Whether attempts ran under the same conditions, so that they may be pooled or compared.
import { CheckreinError, clip, listSome } from "@checkrein/contracts";
import { poolingConflict } from "../records/identity.js";
import type { CaseSummary, Identity, StoredSuite } from "../types/records.js";
import type { IdentityDifference, Variable } from "./types.js";

type Field = keyof Identity;

const DRIVER_FIELDS: Field[] = ["driver", "driverConfig", "model", "agentVersion"];

/** The fields that each value of `--vary` frees, the narrowest first. */
export const VARIABLES: Record<Variable, Field[]> = {
  driver: DRIVER_FIELDS,
  answerer: ["answerer"],
  harness: ["harness"],
  profile: [...DRIVER_FIELDS, "answerer", "harness"],
};

/** A changed subject is the usual reason to compare, and a profile's id is only a label. */
const ALWAYS_FREE: Field[] = ["subject", "profile"];
/** An agent that fails before it is ready never reports these. */
const SELF_REPORTED: Field[] = ["model", "agentVersion"];
const MOST_MISMATCHES = 10;

export interface IdentityPair {
  caseId: string;
  a: Identity;
  b: Identity;
}

/** Returns the differences that are allowed, and throws with those that are not. */
export function checkIdentities(pairs: readonly IdentityPair[], vary: readonly string[]): IdentityDifference[] {
  const freed = Object.entries(VARIABLES).flatMap(([variable, fields]) => (vary.includes(variable) ? fields : []));
  const isFree = ({ field }: IdentityDifference): boolean => ALWAYS_FREE.includes(field) || freed.includes(field);

  const found = new Map<string, { difference: IdentityDifference; caseIds: string[] }>();
  for (const { caseId, a, b } of pairs) {
    for (const difference of differencesOf(a, b)) {
      const key = JSON.stringify(difference);
      const entry = found.get(key) ?? { difference, caseIds: [] };
      entry.caseIds.push(clip(caseId, 80));
      found.set(key, entry);
    }
  }
  const mismatches = [...found.values()].filter(({ difference }) => !isFree(difference));
  if (mismatches.length === 0) return [...found.values()].map(({ difference }) => difference);

  const lines = mismatches.slice(0, MOST_MISMATCHES).map(({ difference: { field, a, b }, caseIds }) => {
    return `  ${field} is ${quote(a)} in A and ${quote(b)} in B (${listSome(caseIds, 3)})`;
  });
  if (mismatches.length > lines.length) lines.push(`  and ${mismatches.length - lines.length} more`);
  const fix = fixFor(mismatches.map(({ difference }) => difference.field));
  throw mismatch(["A and B did not run under the same conditions:", ...lines, fix].join("\n"));
}

/** The one identity of a case's attempts. Undefined if none of them counts, and an error if they differ. */
export function pooledIdentity({ dir, summary }: StoredSuite, summarised: CaseSummary): Identity | undefined {
  const hashes = summarised.samples.flatMap(({ identityHash }) => identityHash ?? []);
  const [first, ...others] = [...new Set(hashes)].flatMap((hash) => summary.identities[hash] ?? []);
  if (!first) return undefined;
  const pooled = { ...first };
  for (const other of others) {
    const conflict = poolingConflict(pooled, other);
    if (conflict !== undefined) {
      throw mismatch(
        `${dir}: the attempts of ${clip(summarised.canonicalCaseId, 80)} cannot be pooled, since they differ in ` +
          `${clip(conflict, 200)}. Run the suite again, and change nothing while it runs.`,
      );
    }
    for (const field of SELF_REPORTED) pooled[field] ??= other[field];
  }
  return pooled;
}

function differencesOf(one: Identity, other: Identity): IdentityDifference[] {
  return (Object.keys(one) as Field[])
    .map((field) => ({ field, a: one[field], b: other[field] }))
    .filter(({ field, a, b }) => a !== b && !(SELF_REPORTED.includes(field) && (a === null || b === null)));
}

function fixFor(fields: readonly Field[]): string {
  const variables = fields.map((field) => Object.entries(VARIABLES).find(([, freed]) => freed.includes(field))?.[0]);
  return variables.includes(undefined)
    ? "Run both again with the same cases, fixtures and plugins."
    : `If that is what you are testing, add --vary ${[...new Set(variables)].join(",")}.`;
}

function quote(value: string | null): string {
  return value === null ? "unset" : `"${clip(value, 80)}"`;
}

function mismatch(message: string): CheckreinError {
  return new CheckreinError("CHECKREIN_IDENTITY_MISMATCH", message);
}
