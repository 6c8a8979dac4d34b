// One-sided exact tests of whether B passes less often than A, holding each case's total of passes fixed.
import type { Passes } from "./passes.js";

/** One case, as A and B did on it. */
export interface PairedPasses {
  a: Passes;
  b: Passes;
}

export interface DropTest {
  isRegression: boolean;
  overall: { p: number; isSignificant: boolean };
  /** In the order given. `adjustedP` has Holm's correction. */
  cases: { p: number; adjustedP: number; isSignificant: boolean }[];
}

/** A p-value that is exactly at the level must not miss it by a rounding error. */
const ROUNDING = 1e-9;

/** Half of `alpha` goes to a fall spread over the cases, and half to the collapse of any one. */
export function testForDrop(pairs: readonly PairedPasses[], alpha: number): DropTest {
  const isSignificant = (p: number): boolean => p <= (alpha / 2) * (1 + ROUNDING);
  const p = chanceOfSoFewPasses(pairs);
  const overall = { p, isSignificant: isSignificant(p) };
  const raw = pairs.map((pair) => chanceOfSoFewPasses([pair]));
  const cases = holm(raw).map((adjustedP, index) => ({
    p: raw[index] ?? 1,
    adjustedP,
    isSignificant: isSignificant(adjustedP),
  }));
  return { isRegression: overall.isSignificant || cases.some((one) => one.isSignificant), overall, cases };
}

/** The chance that B's summed passes would be this low or lower if A and B were the same. */
export function chanceOfSoFewPasses(pairs: readonly PairedPasses[]): number {
  const observed = pairs.reduce((sum, pair) => sum + pair.b.passes - fewestPasses(pair), 0);
  let sums = Float64Array.of(1);
  for (const chances of pairs.map(hypergeometric)) {
    if (chances.length === 1) continue;
    // A sum only grows, so those above the observed one need not be followed.
    const next = new Float64Array(Math.min(observed + 1, sums.length + chances.length - 1));
    chances.forEach((chance, extra) => {
      for (let sum = 0; sum < sums.length && sum + extra < next.length; sum++) {
        next[sum + extra] = (next[sum + extra] ?? 0) + (sums[sum] ?? 0) * chance;
      }
    });
    sums = next;
  }
  const p = sums.reduce((total, chance) => total + chance, 0);
  return Math.min(1, p);
}

/** Holm's step-down adjustment, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  [...pValues.entries()]
    .sort(([, x], [, y]) => x - y)
    .forEach(([index, p], rank) => {
      highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
      adjusted[index] = highest;
    });
  return adjusted;
}

/** The passes that B must have because A has no room for them. */
function fewestPasses({ a, b }: PairedPasses): number {
  return Math.max(0, a.passes + b.passes - a.attempts);
}

/** The chance of each count of B's passes, from the fewest possible up. */
function hypergeometric(pair: PairedPasses): number[] {
  const { a, b } = pair;
  const total = a.passes + b.passes;
  // In logarithms, since binomial coefficients overflow at about a thousand attempts.
  const logs = [0];
  let [log, peak] = [0, 0];
  for (let passes = fewestPasses(pair); passes < Math.min(total, b.attempts); passes++) {
    log += Math.log(((b.attempts - passes) * (total - passes)) / ((passes + 1) * (a.attempts - total + passes + 1)));
    peak = Math.max(peak, log);
    logs.push(log);
  }
  const weights = logs.map((value) => Math.exp(value - peak));
  const sum = weights.reduce((all, weight) => all + weight, 0);
  return weights.map((weight) => weight / sum);
}
