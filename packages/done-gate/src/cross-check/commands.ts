import type { Check } from "@checkrein/contracts";

const LINT =
  /(?<![a-z])(\w*lint\w*|type-?check|check-?types|types|fmt|format|prettier|biome|mypy|pyright|ruff|flake8|black|clippy|vet|knip|audit|c?spell)(?![a-z])|--noEmit/i;
const TEST = /test|spec|jest|mocha/i;

/** The first telling word decides: `eslint tests` is lint, and `pytest tests/format` is not. */
function isLint(text: string): boolean {
  const program = text.split(/\s+/).find((word) => LINT.test(word) || TEST.test(word)) ?? "";
  return LINT.test(program) && !TEST.test(program);
}

/** The checks that build and test. Lint and type checks would fail on mixed trees for reasons of their own. */
export function withoutLint(checks: readonly Check[]): Check[] {
  return checks.flatMap((check) => {
    if (check.kind !== undefined) return check.kind === "lint" ? [] : [check];
    if (isLint(check.name)) return [];
    // Only a plain chain can be taken apart safely.
    const steps = /["'`(){}|;\n]/.test(check.run) ? [check.run] : check.run.split("&&").map((step) => step.trim());
    const kept = steps.filter((step) => !isLint(step) || (steps.length === 1 && TEST.test(check.name)));
    return kept.length > 0 ? [{ ...check, run: kept.join(" && ") }] : [];
  });
}
