import type { Payload } from "../payload.js";
import type { Usage } from "./agent-driver.js";

export const NO_USAGE: Readonly<Usage> = { input: 0, output: 0, cacheRead: 0, cacheCreation: 0 };

/** Reads a host's figures. `keys` gives its name for each, and one that it lacks is 0. */
export function usageIn(figures: Payload, keys: Partial<Record<keyof Usage, string>>): Usage {
  return eachCount((kind) => figures.optionalNumber(keys[kind] ?? kind) ?? 0);
}

export function addUsage(one: Usage, other: Usage): Usage {
  return eachCount((kind) => one[kind] + other[kind]);
}

/** What a running total has grown by. */
export function usageSince(before: Usage, now: Usage): Usage {
  return eachCount((kind) => Math.max(0, now[kind] - before[kind]));
}

export function totalTokens({ input, output, cacheRead, cacheCreation }: Usage): number {
  return input + output + cacheRead + cacheCreation;
}

/** A sum that stays unknown until one of its parts is known. */
export function addKnown(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined ? other : one + (other ?? 0);
}

function eachCount(count: (kind: keyof Usage) => number): Usage {
  return {
    input: count("input"),
    output: count("output"),
    cacheRead: count("cacheRead"),
    cacheCreation: count("cacheCreation"),
  };
}
