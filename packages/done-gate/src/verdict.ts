import type { Finding } from "@checkrein/contracts";
import type { Waiver } from "./waivers/file.js";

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

/** `waived` would be red but for a waiver. */
export type JudgedFinding = Omit<Finding, "status"> & { status: Finding["status"] | "waived" };

export interface Verdict {
  /** `unverified` means that nothing failed, but not everything was shown to pass. */
  status: "pass" | "fail" | "unverified";
  /** The git tree id of the files that were judged. */
  tree: string;
  checks: CheckResult[];
  findings: JudgedFinding[];
  /** Those that are new since the base commit, or that were needed. */
  waivers: Waiver[];
}

export type Progress =
  | { kind: "check-started"; name: string; command: string }
  | { kind: "check-ended"; result: CheckResult }
  /** Anything else that takes time. */
  | { kind: "step"; step: string };
