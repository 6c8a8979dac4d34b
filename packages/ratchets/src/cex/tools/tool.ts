// What the ledger needs to know about a prover or a property tester. One module gives all of it.
import type { CexRow } from "../ledger.js";
import type { PinLanguage } from "../pins/language.js";

/** One failure, as a tool reported it. */
export interface Failure {
  module: string;
  title: string;
  /** What picks the test out for the tool. */
  selector: string;
  kind: "unit" | "property" | "verification" | "harness" | "trace";
  /** On one line. */
  input?: string;
  assertion?: string;
  /** The default is the input. */
  containment?: string;
  containmentAlt?: string;
  /** The default is `counterexample` where there is an input, and `assertion` where there is none. */
  signature?: "fuzzer-error" | "no-counterexample-found";
  iterations?: number;
  seed?: number;
  replayPath?: string;
  shrinks?: number;
}

/** With no failures and no problem, the run failed for another reason, such as a type error. */
export interface Reading {
  failures: Failure[];
  /** Why the failures may not be all there are, as the end of a sentence. */
  problem?: string;
}

export interface Run {
  exit: number;
  /** The text of a file that the output names. */
  read(path: string): string | undefined;
}

export interface Tool {
  name: string;
  inputForm: string;
  /** The start of a line that only its reports have. */
  sign: RegExp;
  /** Its first group is the tool's version. */
  version?: RegExp;
  /** Titles repeat from suite to suite, so the selector stands for the title in the key. */
  isKeyedBySelector?: boolean;
  read(output: string, run: Run): Reading;
  /** How to see the failure again. */
  replay(row: CexRow): string;
  pins: PinLanguage;
  /** For a tool whose cases come from a seed. Without a `command`, the manifest must give one. */
  sweep?: { command?: string; env?: (seed: number, cases: number) => Record<string, string> };
}

/** For output that holds no report: fine if it is blank or `isExpected`, and otherwise unreadable. */
export function noReport(output: string, isExpected: boolean): Reading {
  return { failures: [], ...(!isExpected && output.trim() !== "" && { problem: "it is in no form that is known" }) };
}

/** Holds what was read to the number of failures that the tool itself counted. */
export function counted(failures: Failure[], expected: number, read = failures.length): Reading {
  return { failures, ...(expected > read && { problem: `it reports ${expected} failed, and ${read} could be read` }) };
}

/** The sum of the first group of each match of a global pattern. */
export function sumOf(pattern: RegExp, output: string): number {
  return Array.from(output.matchAll(pattern)).reduce((sum, [, amount]) => sum + Number(amount), 0);
}

export function numberIn(pattern: RegExp, text: string): number | undefined {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
