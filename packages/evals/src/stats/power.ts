// How large a gain a campaign of some size can show.
import { randomFrom } from "./random.js";
import { signFlipP } from "./sign-flip.js";

const POWER = 0.8;
const TRIALS = 400;
const MOST_SIMULATED = 100;

/**
 * The smallest gain in pass rate that the test finds four times in five, or null if it finds none so often. It simulates
 * independent attempts with rates on either side of a half, where they vary most.
 */
export function detectableGain(units: number, repetitions: number, alpha: number): number | null {
  const simulated = Math.min(units, MOST_SIMULATED);
  const isFound = (points: number): boolean => {
    const random = randomFrom(0);
    const rateAt = (chance: number): number =>
      Array.from({ length: repetitions }, random).filter((draw) => draw < chance).length / repetitions;
    const trial = (): number[] =>
      Array.from({ length: simulated }, () => rateAt(0.5 + points / 200) - rateAt(0.5 - points / 200));
    return Array.from({ length: TRIALS }, trial).filter((one) => signFlipP(one) <= alpha).length >= POWER * TRIALS;
  };
  if (!isFound(100)) return null;
  let [missed, found] = [0, 100];
  while (found - missed > 1) {
    const middle = Math.floor((missed + found) / 2);
    [missed, found] = isFound(middle) ? [missed, middle] : [middle, found];
  }
  return (found / 100) * Math.sqrt(simulated / units);
}
