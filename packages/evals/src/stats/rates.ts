// Rates, with their error bars.
import type { Distribution, Rate } from "../types/records.js";

/** For a two-sided 95% interval. */
export const Z_95 = 1.96;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of the mean. It needs two values or more. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** The Wilson interval of a rate over `n` units, by default at 95%. */
export function wilsonInterval(rate: number, n: number, z = Z_95): [low: number, high: number] {
  const pull = z ** 2 / n;
  const centre = (rate + pull / 2) / (1 + pull);
  const spread = (z * Math.sqrt((rate * (1 - rate)) / n + pull / (4 * n))) / (1 + pull);
  return [rate === 0 ? 0 : centre - spread, rate === 1 ? 1 : centre + spread];
}

/** Attempts of one case are not independent, so the sample is the units' own pass rates. */
export function rateOver(unitMeans: readonly number[]): Rate {
  const [value, n] = [mean(unitMeans), unitMeans.length];
  return { value, n, standardError: n > 1 ? standardError(unitMeans) : null, interval: wilsonInterval(value, n) };
}

/** pass^k: the chance that all of `k` attempts, drawn from `n` of which `passes` passed, pass. */
export function passAll(n: number, passes: number, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k && chance > 0; drawn++) chance *= (passes - drawn) / (n - drawn);
  return chance;
}

/** pass@k: the chance that at least one of them passes. */
export function passAt(n: number, passes: number, k: number): number {
  return 1 - passAll(n, n - passes, k);
}

export function distributionOf(values: readonly number[]): Distribution {
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (share: number): number => quantileOf(sorted, share);
  return {
    n: values.length,
    min: quantile(0),
    max: quantile(1),
    mean: mean(values),
    median: quantile(0.5),
    p90: quantile(0.9),
  };
}

export function quantileOf(sorted: readonly number[], share: number): number {
  const at = (sorted.length - 1) * share;
  const [low = NaN, high = NaN] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return low + (high - low) * (at % 1);
}
