/** Chance from a seed (xorshift32), so that a simulation gives the same figures every time. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return {
    next,
    passes: (attempts: number, rate: number) => times(attempts, next).filter((draw) => draw < rate).length,
  };
}

export function times<Value>(length: number, make: (index: number) => Value): Value[] {
  const values: Value[] = [];
  for (let index = 0; index < length; index++) values.push(make(index));
  return values;
}

export function shareOf(trials: number, happens: () => boolean): number {
  return times(trials, happens).filter(Boolean).length / trials;
}
