// An auditor may add findings. It cannot take one away, and its word that a prover ran counts for nothing.
import type { ProofV1 } from "@checkrein/contracts/results";
import type { ProofAudit } from "./index.js";

interface Review {
  /** What the auditor answered. */
  answer: ProofV1;
  /** Whether every check has just passed, in checkrein's own run. */
  haveChecksPassed: boolean;
}

/** Undefined where nothing is wrong so far, and only an auditor could say more. */
export function concludeAudit(audit: ProofAudit, review?: Review): ProofV1 | undefined {
  const { ratchets, steps } = audit;
  const { answer, haveChecksPassed = false } = review ?? {};
  const own = ownFindings(audit);
  const findings = [...own, ...(answer?.findings ?? [])];
  const applying = ratchets.filter(({ name, result }) => name !== "tests" && result !== "DORMANT");
  const surface = [
    ...steps.map(({ command }) => command),
    ...applying.map(({ name }) => `the ${name} ratchet`),
    ...(answer?.surface ?? []),
  ];
  const verdict = (name: ProofV1["verdict"], checker = answer?.checker): ProofV1 => ({
    verdict: name,
    surface: surface.length > 0 || name === "NOT-APPLICABLE" ? surface : ["the tests ratchet"],
    ...(checker !== undefined && { checker }),
    findings,
  });

  const isGrave = findings.some(({ severity }) => severity === "CRITICAL" || severity === "HIGH");
  if (isGrave || answer?.verdict === "WEAKENED") return verdict("WEAKENED");
  if (surface.length === 0) return verdict("NOT-APPLICABLE");
  const unrun = [
    ...steps.flatMap(({ status, command }) => (status === "not-installed" ? command : [])),
    ...ratchets.flatMap(({ result, name }) => (result === "NOT RUN" ? `the ${name} ratchet` : [])),
  ];
  if (unrun.length > 0) return verdict("UNPROVEN", `NOT RUN: ${unrun.join(", ")}`);
  if (!answer) return undefined;
  if (!haveChecksPassed) return verdict("UNPROVEN", "The checks did not pass when checkrein ran them.");
  return verdict(answer.verdict === "SOUND" ? "SOUND" : "UNPROVEN");
}

function ownFindings({ ratchets, steps }: ProofAudit): ProofV1["findings"] {
  const missing = steps.filter(({ status }) => status === "missing");
  const reds = ratchets.flatMap(({ findings }) => findings.filter(({ status }) => status === "red"));
  return [
    ...missing.map(({ command, file }) => ({
      severity: "CRITICAL" as const,
      finding: `No check of the full gate runs \`${command}\`, which ${file} calls for.`,
      why_checker_passes: "The gate is green without it, whatever the proofs say.",
      minimal_fix: `Add \`${command}\` to the checks, or to the harness's --full.`,
    })),
    ...reds.map(({ file, line, message, fix = "Undo the change." }) => ({
      severity: "HIGH" as const,
      finding: `${file && `${[file, line].filter(Boolean).join(":")}: `}${message}`,
      why_checker_passes: "A checker accepts this as it does what was there before.",
      minimal_fix: fix,
    })),
  ];
}
