import { describeError } from "@checkrein/contracts";
import type { RunEvent } from "../types/events.js";
import type { GradedAssertion, StoredRun, SuiteItem } from "../types/records.js";

/** Follows a suite. One that throws is reported as a warning, and harms no attempt. */
export interface RunObserver {
  suiteStart?(suite: { suiteDir: string; attempts: number }): unknown;
  /** For each try. */
  caseStart?(item: SuiteItem): unknown;
  event?(event: RunEvent, item: SuiteItem): unknown;
  assertionStart?(assertion: { id: string; type: string }, item: SuiteItem): unknown;
  assertionEnd?(assertion: GradedAssertion, item: SuiteItem): unknown;
  /** A try met an infrastructure error, and another follows. */
  retry?(item: SuiteItem): unknown;
  /** `run` is undefined if not even a record could be written. */
  end?(item: SuiteItem, run: StoredRun | undefined): unknown;
}

export type Tell = (call: (observer: RunObserver) => unknown) => void;

export function tellerOf(observers: readonly RunObserver[], onWarning?: (warning: string) => void): Tell {
  const warn = (error: unknown): void => onWarning?.(`An observer failed: ${describeError(error)}`);
  return (call) => {
    for (const observer of observers) {
      try {
        const result = call(observer);
        if (result instanceof Promise) result.catch(warn);
      } catch (error) {
        warn(error);
      }
    }
  };
}
