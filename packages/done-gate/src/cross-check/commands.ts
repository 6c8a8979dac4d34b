import { soundsLikeLint, soundsLikeTests, type Check } from "@checkrein/contracts";

/** The checks that build and test. Lint and type checks would fail on mixed trees for reasons of their own. */
export function withoutLint(checks: readonly Check[]): Check[] {
  return checks.flatMap((check) => {
    if (check.kind !== undefined) return check.kind === "lint" ? [] : [check];
    if (soundsLikeLint(check.name)) return [];
    // Only a plain chain can be taken apart safely.
    const steps = /["'`(){}|;\n]/.test(check.run) ? [check.run] : check.run.split("&&").map((step) => step.trim());
    const kept = steps.filter((step) => !soundsLikeLint(step) || (steps.length === 1 && soundsLikeTests(check.name)));
    return kept.length > 0 ? [{ ...check, run: kept.join(" && ") }] : [];
  });
}
