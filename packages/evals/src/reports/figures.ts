// How reports write their numbers.
import { formatDuration } from "@checkrein/contracts";
import { ABSENT, amount, dollars, percent } from "@checkrein/page";
import type { MetricDifference } from "../compare/types.js";
import { passesOf } from "../stats/passes.js";
import type { Tally } from "../types/records.js";

export { ABSENT, amount, dollars, percent };

/** A difference of rates, in percentage points. */
export function points(difference: number): string {
  return signed(Math.round(difference * 1000) / 10, String);
}

export function range([low, high]: readonly [number, number], write: (value: number) => string): string {
  return `${write(low)} to ${write(high)}`;
}

export function pValue(p: number): string {
  return p < 0.001 ? "<0.001" : p.toFixed(3);
}

/** "7/10", of the attempts that count. */
export function passesOutOf(tally: Tally | null): string {
  const counted = tally && passesOf(tally);
  return counted && counted.attempts > 0 ? `${counted.passes}/${counted.attempts}` : ABSENT;
}

export function metricValue(name: string, value: number | null | undefined): string {
  if (value === null || value === undefined) return ABSENT;
  if (name.endsWith("Ms")) return formatDuration(value);
  if (name.endsWith(".usd")) return dollars(value);
  return name.endsWith("Rate") ? percent(value) : amount(value);
}

export function metricChange({ name, difference }: Pick<MetricDifference, "name" | "difference">): string {
  return difference === null ? ABSENT : signed(difference, (size) => metricValue(name, size));
}

function signed(value: number, write: (size: number) => string): string {
  const size = write(Math.abs(value));
  return size === write(0) ? size : `${value < 0 ? "-" : "+"}${size}`;
}
