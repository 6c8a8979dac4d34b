import { describe, expect, it } from "vitest";
import { differenceOver } from "../src/stats/difference.js";
import { chanceOfSoFewPasses, holm, testForDrop } from "../src/stats/exact-tests.js";
import { passAll, passAt, rateOver } from "../src/stats/rates.js";
import { seeded, shareOf, times } from "./seeded.js";

const pair = (a: number, b: number, attempts: number, attemptsOfB = attempts) => ({
  a: { passes: a, attempts },
  b: { passes: b, attempts: attemptsOfB },
});
const near = (value: number) => expect.closeTo(value, 3);

describe("worked figures", () => {
  it("gives pass@2 and pass^2 for 7 passes of 10", () => {
    expect(passAt(10, 7, 2)).toBeCloseTo(0.9333, 4);
    expect(passAll(10, 7, 2)).toBeCloseTo(0.4667, 4);
  });

  it("does not take 5 of 5 for certainty", () => {
    expect(rateOver([1, 1, 1, 1, 1])).toEqual({ value: 1, n: 5, standardError: 0, interval: [near(0.566), 1] });
  });

  it("gives the interval of a difference", () => {
    const thirds = [2, 1, 1, -1, 3, 2].map((steps) => steps / 3);
    expect(differenceOver(thirds)).toEqual({ value: near(4 / 9), n: 6, interval: [near(-0.145), near(0.812)] });
  });

  it("finds 3,3,2,3 of 3 falling to 1,2,0,2, though no one case shows it", () => {
    const test = testForDrop([pair(3, 1, 3), pair(3, 2, 3), pair(2, 0, 3), pair(3, 2, 3)], 0.05);
    expect(test.overall).toEqual({ p: expect.closeTo(0.01, 10), isSignificant: true });
    expect(test.cases.map(({ p }) => p)).toEqual([0.2, 0.5, 0.2, 0.5].map(near));
    expect(test.cases.filter(({ isSignificant }) => isSignificant)).toEqual([]);
    expect(test.isRegression).toBe(true);
  });
});

describe("the interval of a difference", () => {
  it.each([[[0]], [[0, 0, 0, 0, 0]], [[1, 1, 1]], [times(500, () => -1)]])("has width, within ±1 (%#)", (units) => {
    const [low, high] = differenceOver(units).interval;
    expect(low).toBeLessThan(high);
    expect(Math.max(-low, high)).toBeLessThanOrEqual(1);
  });
});

describe("the exact tests", () => {
  it("agrees with dealing the outcomes out in every possible way", () => {
    const chance = seeded(1);
    const ones = (bits: number) => bits.toString(2).replaceAll("0", "").length;
    for (let trial = 0; trial < 50; trial++) {
      const pairs = times(3, () => {
        const [inA, inB] = [1 + chance.passes(2, 0.5), 1 + chance.passes(3, 0.5)];
        return pair(chance.passes(inA, 0.6), chance.passes(inB, 0.5), inA, inB);
      });
      const sums = pairs.reduce(
        (earlier, { a, b }) =>
          times(2 ** (a.attempts + b.attempts), (bits) => bits)
            .filter((bits) => ones(bits) === a.passes + b.passes)
            .flatMap((bits) => earlier.map((sum) => sum + ones(bits >> a.attempts))),
        [0],
      );
      const observed = pairs.reduce((sum, { b }) => sum + b.passes, 0);
      expect(chanceOfSoFewPasses(pairs)).toBeCloseTo(sums.filter((sum) => sum <= observed).length / sums.length, 10);
    }
  });

  it("finds one case's collapse that gains elsewhere hide", () => {
    const test = testForDrop([pair(10, 0, 10), ...times(5, () => pair(5, 7, 10))], 0.05);
    expect(test).toMatchObject({ isRegression: true, overall: { isSignificant: false } });
    expect(test.cases.map(({ isSignificant }) => isSignificant)).toEqual([true, false, false, false, false, false]);
  });

  it("is one-sided", () => {
    expect(testForDrop([pair(0, 10, 10)], 0.05)).toMatchObject({ isRegression: false, overall: { p: near(1) } });
  });

  it("counts a p-value exactly at half of alpha", () => {
    expect(testForDrop([pair(3, 0, 3)], 0.1).isRegression).toBe(true);
    expect(testForDrop([pair(3, 0, 3)], 0.099).isRegression).toBe(false);
  });

  it("does not overflow with thousands of attempts or cases", () => {
    expect(chanceOfSoFewPasses([pair(2500, 2500, 5000)])).toBeCloseTo(0.508, 3);
    expect(chanceOfSoFewPasses(times(2001, (index) => pair(1 - (index % 2), index % 2, 1)))).toBeCloseTo(0.5, 6);
  });

  it("steps down as Holm does", () => {
    expect(holm([0.04, 0.01, 0.03, 0.005, 0.9])).toEqual([0.09, 0.04, 0.09, 0.025, 0.9].map(near));
  });
});

describe("simulations", () => {
  const designs = [5, 10, 30].flatMap((cases) => [1, 3, 10].map((attempts) => ({ cases, attempts })));
  const covers = ([low, high]: [number, number], truth: number) => low <= truth && truth <= high;

  it.each(designs)(
    "a rate's interval covers it 89% of the time, at $cases cases × $attempts",
    ({ cases, attempts }) => {
      const chance = seeded(2);
      for (const rate of [0.1, 0.3, 0.5, 0.7, 0.9]) {
        const sample = () => times(cases, () => chance.passes(attempts, rate) / attempts);
        expect(shareOf(2000, () => covers(rateOver(sample()).interval, rate))).toBeGreaterThanOrEqual(0.89);
      }
    },
  );

  it.each(designs)("a difference's covers it 93% of the time, at $cases cases × $attempts", ({ cases, attempts }) => {
    const chance = seeded(3);
    const changes = [
      [0.1, 0.1],
      [0.5, 0.5],
      [0.9, 0.9],
      [0.7, 0.5],
      [0.7, 0.9],
      [0.3, 0.7],
      [0.9, 0.1],
    ] as const;
    for (const [a, b] of changes) {
      const sample = () => times(cases, () => (chance.passes(attempts, b) - chance.passes(attempts, a)) / attempts);
      expect(shareOf(2000, () => covers(differenceOver(sample()).interval, b - a))).toBeGreaterThanOrEqual(0.93);
    }
  });

  const alarms = (trials: number, attempts: number, rates: [a: number, b: number][]) => {
    const chance = seeded(4);
    const sample = () => rates.map(([a, b]) => pair(chance.passes(attempts, a), chance.passes(attempts, b), attempts));
    return shareOf(trials, () => testForDrop(sample(), 0.05).isRegression);
  };

  it.each(designs)("an unchanged agent alarms at most 5% of the time, at $cases cases × $attempts", (design) => {
    const even = times(design.cases, (): [number, number] => [0.7, 0.7]);
    const uneven = times(design.cases, (index): [number, number] => [index / design.cases, index / design.cases]);
    expect(alarms(500, design.attempts, even)).toBeLessThanOrEqual(0.05);
    expect(alarms(500, design.attempts, uneven)).toBeLessThanOrEqual(0.05);
  });

  it("finds a fall from 0.7 to 0.5 at least 78% of the time, at 20 cases × 5", () => {
    const fallen = times(20, (): [number, number] => [0.7, 0.5]);
    expect(alarms(4000, 5, fallen)).toBeGreaterThanOrEqual(0.78);
  });
});
