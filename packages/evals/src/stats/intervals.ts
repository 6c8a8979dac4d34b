// Two-sided intervals for the mean of a gate's samples.
import type { Confidence } from "../types/experiment.js";
import { randomFrom } from "./random.js";
import { Z_95, mean, quantileOf, wilsonInterval } from "./rates.js";

type Interval = [low: number, high: number];

/** `isShare` says that the metric lies between 0 and 1, as it must for all but the bootstrap. */
export function intervalOf(samples: readonly number[], confidence: Required<Confidence>, isShare: boolean): Interval {
  if (confidence.method !== "percentile-bootstrap") return shareInterval(mean(samples), samples.length, confidence);
  const [low, high] = bootstrap(samples, confidence);
  if (!isShare) return [low, high];
  // Samples that all agree would otherwise claim certainty.
  const [least, most] = shareInterval(mean(samples), samples.length, confidence);
  return [Math.min(low, least), Math.max(high, most)];
}

/** For the bootstrap, the narrowest that it can be. */
export function shareInterval(share: number, n: number, { method, level }: Required<Confidence>): Interval {
  if (method === "wilson") return wilsonInterval(share, n, zFor(level));
  if (method === "percentile-bootstrap") return wilsonInterval(share, n, Math.max(Z_95, zFor(level)));
  const spread = Math.sqrt(Math.log(2 / (1 - level)) / (2 * n));
  return [Math.max(0, share - spread), Math.min(1, share + spread)];
}

function bootstrap(samples: readonly number[], { level, resamples, seed }: Required<Confidence>): Interval {
  const random = randomFrom(seed);
  const resample = (): number => mean(samples.map(() => samples[Math.floor(random() * samples.length)] ?? NaN));
  const means = Array.from({ length: resamples }, resample).sort((a, b) => a - b);
  return [quantileOf(means, (1 - level) / 2), quantileOf(means, (1 + level) / 2)];
}

/** How many standard deviations on either side hold this share of a normal distribution. */
function zFor(level: number): number {
  const shareWithin = (z: number): number => {
    let [term, sum] = [z, 0];
    for (let odd = 3; term > 1e-16; odd += 2) [sum, term] = [sum + term, (term * z * z) / odd];
    return sum * Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2);
  };
  let [low, high] = [0, 5];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = shareWithin(middle) < level ? [middle, high] : [low, middle];
  }
  return high;
}
