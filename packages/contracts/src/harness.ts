import { HARNESS_FILE } from "./layout.js";
import type { Check } from "./settings.js";

/** Run through bash, so that a lost execute bit cannot switch it off. */
export const HARNESS_CHECK = {
  name: "harness",
  run: `bash ${HARNESS_FILE} --full`,
  changed: `bash ${HARNESS_FILE} --changed {file}`,
};

/** A harness script is a check whether or not the config names it. */
export function withHarness(checks: readonly Check[], hasHarness: boolean): readonly Check[] {
  const isNamed = checks.some((check) => check.name === HARNESS_CHECK.name || check.run.includes(HARNESS_FILE));
  return hasHarness && !isNamed ? [...checks, { ...HARNESS_CHECK, when: "stop" }] : checks;
}
