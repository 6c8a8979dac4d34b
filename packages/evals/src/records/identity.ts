import type { Identity, RunRecord } from "../types/records.js";

/** The commit, the checkout's path, the Node version, session ids and secrets are no part of it. */
export function identityOf({ provenance, driver }: Pick<RunRecord, "provenance" | "driver">): Identity {
  return {
    case: provenance.caseHash,
    assertions: provenance.assertionsHash,
    fixtures: provenance.fixturesHash,
    driver: driver.name,
    driverConfig: provenance.driverConfigHash,
    model: driver.model ?? null,
    agentVersion: driver.agentVersion ?? null,
    answerer: provenance.answererConfigHash,
    harness: provenance.graderConfigHash,
    lifecycle: provenance.lifecycleHash,
    evaluator: provenance.evaluatorConfigHash,
    subject: provenance.subjectHash,
    profile: provenance.profileId ?? null,
  };
}

/** The first field in which two attempts of one case cannot be pooled. One that died early may know no model. */
export function poolingConflict(a: Identity, b: Identity): string | undefined {
  const isUnknown = (field: string, value: string | null): boolean =>
    value === null && /^(model|agentVersion)$/.test(field);
  const field = (Object.keys(a) as (keyof Identity)[]).find(
    (key) => key !== "profile" && a[key] !== b[key] && !isUnknown(key, a[key]) && !isUnknown(key, b[key]),
  );
  const short = (value: string | null): string => value?.replace(/^([\da-f]{12})[\da-f]{52}$/, "$1") ?? "none";
  return field && `${field} (${short(a[field])}, then ${short(b[field])})`;
}
