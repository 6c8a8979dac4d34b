import { describe, expect, it } from "vitest";
import { baselineOf } from "../src/experiments/candidates.js";
import { Lab } from "../src/experiments/deciding/lab.js";
import { conduct } from "../src/experiments/deciding/procedure.js";
import { campaignSchema } from "../src/experiments/schema.js";
import { differenceOver } from "../src/stats/difference.js";
import { intervalOf } from "../src/stats/intervals.js";
import { detectableGain } from "../src/stats/power.js";
import { signFlipP } from "../src/stats/sign-flip.js";
import { seeded, shareOf, times } from "./seeded.js";

describe("the sign-flip test", () => {
  it("gives the reference figures", () => {
    const differences = [2, 1, 1, -1, 3, 2].map((thirds) => thirds / 3);
    expect(signFlipP(differences)).toBe(0.0625);
    expect(differenceOver(differences).interval).toEqual([expect.closeTo(-0.145, 3), expect.closeTo(0.812, 3)]);
  });

  it("agrees with trying every sign", () => {
    const { next } = seeded(1);
    for (const denominator of [1, 3, 7, 12]) {
      const whole = times(9, () => Math.round((next() * 2 - 0.8) * denominator));
      const sumWith = (signs: number) =>
        whole.reduce((sum, one, index) => sum + ((signs >> index) & 1 ? -one : one), 0);
      const asHigh = times(512, sumWith).filter((sum) => sum >= sumWith(0)).length;
      expect(signFlipP(whole.map((one) => one / denominator))).toBeCloseTo(asHigh / 512, 12);
    }
  });

  it("has about the power that a plan claims", () => {
    const [{ passes }, gain] = [seeded(2), detectableGain(20, 3, 0.05) ?? NaN];
    const power = shareOf(
      2000,
      () => signFlipP(times(20, () => (passes(3, 0.5 + gain / 2) - passes(3, 0.5 - gain / 2)) / 3)) <= 0.05,
    );
    expect([power, detectableGain(4, 3, 0.05)]).toEqual([expect.closeTo(0.8, 1), null]);
  });
});

describe("a gate's interval", () => {
  const confidence = { level: 0.95, resamples: 2000, seed: 0, minSamples: 2 };
  it.each([
    ["wilson", 0.95, 0.566],
    ["wilson", 0.99, 0.43],
    ["hoeffding", 0.95, 0.393],
    ["percentile-bootstrap", 0.95, 0.566],
  ] as const)("of five perfect cases by %s at %d starts at %d", (method, level, low) => {
    expect(intervalOf([1, 1, 1, 1, 1], { ...confidence, method, level }, true)).toEqual([expect.closeTo(low, 3), 1]);
  });

  it("by the bootstrap depends on the seed alone, and is near two standard errors", () => {
    const by = (seed: number) =>
      intervalOf(
        times(100, (index) => index),
        { ...confidence, method: "percentile-bootstrap", seed },
        false,
      );
    expect(by(1)).toEqual(by(1));
    expect(by(1)).not.toEqual(by(2));
    expect(by(1)).toEqual([expect.closeTo(49.5 - 5.66, 0), expect.closeTo(49.5 + 5.66, 0)]);
  });
});

describe("whole campaigns under superior, on simulated attempts", () => {
  /** The share that promote. `rateOf` gives the chance of a pass, for a case's index and whether it is a variant's attempt. */
  async function promoted(
    { cases = 20, variants = 1, hasTest = false },
    rateOf: (isVariant: boolean, index: number) => number,
  ) {
    const [{ next }, campaigns] = [seeded(12), 1000];
    const itemsOf = (split: string) =>
      times(cases, (index) => ({ id: `${index} ${split}`, unit: `${index} ${split}`, contentHash: "" }));
    const campaign = campaignSchema.parse({
      id: "simulated",
      profiles: ["own"],
      subject: { root: ".", mutable: ["a"] },
      splits: { validation: {}, ...(hasTest && { test: {} }) },
      // Shorter than the baseline, so that each tie goes to a variant.
      variants: times(variants, (index) => ({ id: `v${index}`, components: { a: " ".repeat(index) } })),
      promotion: { rule: "superior" },
    });
    const design = { campaign, splits: { validation: itemsOf("validation"), test: itemsOf("test") }, maxInfraRate: 0 };
    const unused = () => Promise.reject(new Error("An experiment takes no such step."));
    let wins = 0;
    for (let trial = 0; trial < campaigns; trial++) {
      const lab = new Lab(design, baselineOf({ a: "The prompt." }, ""), {
        concurrency: 1,
        admit: () => Promise.resolve({}),
        attempt: (_, { candidate, item }) =>
          Promise.resolve({
            outcome: next() < rateOf(candidate.id !== "baseline", parseInt(item.id)) ? "passed" : "failed",
            metrics: {},
          }),
        ...{ propose: unused, allowRound: unused, pause: unused },
      });
      wins += Number((await conduct(lab)).outcome === "promote");
    }
    return wins / campaigns;
  }

  it.each([{}, { cases: 6 }, { variants: 4 }, { variants: 4, hasTest: true }])(
    "promote an equivalent variant at most 5%% of the time: %j",
    async (design) => {
      expect(await promoted(design, () => 0.7)).toBeLessThanOrEqual(0.05);
    },
  );

  it("do so too where cases differ in difficulty", async () => {
    expect(await promoted({}, (_, index) => index / 19)).toBeLessThanOrEqual(0.05);
  });

  it.each([{}, { hasTest: true }])("promote a rise from 0.7 to 0.9 at least 76%% of the time: %j", async (design) => {
    expect(await promoted(design, (isVariant) => (isVariant ? 0.9 : 0.7))).toBeGreaterThanOrEqual(0.76);
  });
});
