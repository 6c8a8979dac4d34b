import type { Tally } from "../types/records.js";

export interface Passes {
  passes: number;
  attempts: number;
}

/** Of the attempts that count: those lost to infrastructure, and those still pending, do not. */
export function passesOf({ passed, failed, ungraded }: Tally): Passes {
  return { passes: passed, attempts: passed + failed + ungraded };
}
