export interface CheckResult {
  name: string;
  command: string;
  /**
   * `timeout` ran out of time and `not-run` never got its turn; neither proves anything. `skipped` is a check that is
   * left to CI.
   */
  status: "pass" | "fail" | "timeout" | "not-run" | "skipped";
  /** Null unless the command ran to its end. */
  exit: number | null;
  durationMs: number;
  output: string;
  /** The check had already passed on this very tree, and was not run again. */
  isReused: boolean;
}

export interface Verdict {
  /** `unverified` means that nothing failed, but not everything was shown to pass. */
  status: "pass" | "fail" | "unverified";
  /** The git tree id of the files that were judged. */
  tree: string;
  checks: CheckResult[];
}

/** Told as each check starts, and again with its result. */
export type Progress = (check: { name: string; command: string }, result?: CheckResult) => void;

export function statusOf(checks: readonly CheckResult[]): Verdict["status"] {
  const due = checks.filter((check) => check.status !== "skipped");
  if (due.some((check) => check.status === "fail")) return "fail";
  return due.length > 0 && due.every((check) => check.status === "pass") ? "pass" : "unverified";
}
