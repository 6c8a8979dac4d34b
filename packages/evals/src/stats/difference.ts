// The difference of two rates, with its error bar.
import { Z_95, mean, standardError } from "./rates.js";

/** Over `n` units, which are cases or clusters, with a 95% interval. */
export interface Difference {
  value: number;
  n: number;
  interval: [low: number, high: number];
}

/** Takes one difference of rates for each unit. */
export function differenceOver(differences: readonly number[]): Difference {
  // One made-up win and one made-up loss keep a few units that agree from claiming certainty.
  const padded = [...differences, 1, -1];
  const [centre, spread] = [mean(padded), Z_95 * standardError(padded)];
  return {
    value: mean(differences),
    n: differences.length,
    interval: [Math.max(-1, centre - spread), Math.min(1, centre + spread)],
  };
}
