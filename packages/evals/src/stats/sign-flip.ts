// Whether paired differences are above zero by more than chance.

/** Holds the denominators of up to ten repetitions. */
const FINEST_STEP = 2520;
const MOST_WORK = 2e8;

/** The one-sided exact chance of a sum this high or higher, if each difference were as likely to have the other sign. */
export function signFlipP(differences: readonly number[]): number {
  const scale = scaleFor(differences);
  const sizeOf = (difference: number): number => Math.round(Math.abs(difference) * scale);
  const lost = differences.reduce((sum, one) => sum + (one < 0 ? sizeOf(one) : 0), 0);
  // The sum is as high whenever the negative ones come to no more than they did.
  const chances = new Float64Array(lost + 1);
  chances[0] = 1;
  for (const size of differences.map(sizeOf).filter(Boolean)) {
    for (let sum = lost; sum >= 0; sum--)
      chances[sum] = ((chances[sum] ?? 0) + (sum >= size ? (chances[sum - size] ?? 0) : 0)) / 2;
  }
  return Math.min(
    1,
    chances.reduce((all, chance) => all + chance, 0),
  );
}

/** The least that makes them whole. Where none does they are rounded, which treats both signs alike and keeps the test valid. */
function scaleFor(differences: readonly number[]): number {
  const most = Math.max(12, Math.min(FINEST_STEP, Math.floor(MOST_WORK / differences.length ** 2)));
  for (let scale = 1; scale < most; scale++)
    if (differences.every((one) => Math.abs(one * scale - Math.round(one * scale)) < 1e-9)) return scale;
  return most;
}
