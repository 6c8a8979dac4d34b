// Differences of the figures that attempts report.
import { mean } from "../stats/rates.js";
import type { Distribution } from "../types/records.js";
import type { MetricDifference } from "./types.js";

export function compareMetrics(a: Record<string, number>, b: Record<string, number>): MetricDifference[] {
  return Object.keys({ ...a, ...b }).map((name) => differenceOf(name, a[name] ?? null, b[name] ?? null));
}

export function meansOf(metrics: Record<string, Distribution>): Record<string, number> {
  return Object.fromEntries(Object.entries(metrics).map(([name, distribution]) => [name, distribution.mean]));
}

/** Each case weighs the same, and a difference is only over the cases that have the figure on both sides. */
export function averageMetrics(ofCases: readonly MetricDifference[][]): MetricDifference[] {
  const all = ofCases.flat();
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const named = all.filter((metric) => metric.name === name);
    const paired = named.filter(({ difference }) => difference !== null);
    const average = (side: "a" | "b"): number | null => {
      const values = (paired.length > 0 ? paired : named).flatMap((metric) => metric[side] ?? []);
      return values.length > 0 ? mean(values) : null;
    };
    const metric = differenceOf(name, average("a"), average("b"));
    return paired.length > 0 ? metric : { ...metric, difference: null };
  });
}

function differenceOf(name: string, a: number | null, b: number | null): MetricDifference {
  return { name, a, b, difference: a === null || b === null ? null : b - a };
}
