import { listSome } from "@checkrein/contracts";

export const FIXES = {
  "ci.soft_fail": "Let the command fail again, and fix what it reports.",
  "scope.narrowed": "Restore the setting, and fix what it left out.",
  "coverage.threshold": "Restore the threshold, and add tests to meet it.",
  "test.retry": "Remove the retry, and fix the cause.",
  "lint.disable": "Turn the rule back on, and fix what it reports.",
};

/** A setting that now asks for less. */
export interface Weakening {
  category: keyof typeof FIXES;
  /** The option, script or job, which is part of the finding's id. */
  setting: string;
  message: string;
  /** Text to find its line by. */
  text: string;
  /** For a lint rule that was turned off: the keys that lead to it, and the value. */
  place?: string;
  /** It is a note, except under `strict`. */
  isMild?: boolean;
  /** The new value cannot be known without running the file. */
  isUnchecked?: boolean;
}

export interface Strictness {
  /** What is mild is red too. */
  isStrict: boolean;
  /** Lint rules that may be turned off freely. */
  styleRules: readonly string[];
}

/** What one comparison finds, whose caller knows the setting. */
export type Loss = Omit<Weakening, "setting">;

/** The baseline's tests that are still there, relative to the settings file. */
export type TestFiles = () => Promise<string[]>;

export function leavingOut(name: string, text: string, files: string[]): Loss[] {
  if (files.length === 0) return [];
  return [{ category: "scope.narrowed", text, message: `${name} now leaves out the tests in ${listSome(files, 1)}.` }];
}
