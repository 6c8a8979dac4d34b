// How reports write their numbers.
import { formatDuration } from "@checkrein/contracts";
import type { MetricDifference } from "../compare/types.js";
import { passesOf } from "../stats/passes.js";
import type { Tally } from "../types/records.js";

/** Stands for a figure that nobody reported. */
export const ABSENT = "–";

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 100 && share < 1) return ">99%";
  return whole === 0 && share > 0 ? "<1%" : `${whole}%`;
}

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

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd === 0 || usd >= 1 ? 2 : usd >= 0.01 ? 3 : 4)}`;
}

export function amount(value: number): string {
  return Math.abs(value) >= 100
    ? String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",")
    : String(Number(value.toFixed(2)));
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
