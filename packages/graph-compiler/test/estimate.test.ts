import { compileCampaign } from "@checkrein/graph-compiler";
import { expect, it } from "vitest";
import { EXAMPLE, campaign, node, planOf, work } from "./campaigns.js";

const unguarded = (...nodes: object[]) => campaign(nodes, { treeGuard: false });

it.each([
  ["1h", { total: 183_300, calls: 17, cold: 3 }],
  ["5m", { total: 204_900, calls: 17, cold: 5 }],
])("prices the example under a cache of %s", (cacheTtl, estimate) => {
  const plan = planOf(work({ ...EXAMPLE, budget: { maxNodes: 15, cacheTtl } }));
  expect(plan).toMatchObject({ planned: 15, estimate: { ...estimate, cacheTtl } });
});

it("gives each node's share", () => {
  expect(planOf(work(EXAMPLE)).estimate.profile).toEqual({
    scan: { calls: 14, estimatedTokens: 27_000 + 16_200 + 19_500 + 11 * 8700, effort: "medium", model: null },
    top: { calls: 0, estimatedTokens: 0, effort: null, model: null },
    plan: { calls: 1, estimatedTokens: 8700, effort: "low", model: null },
  });
});

it.each([
  [{}, 27_000],
  [{ effort: "low" }, 19_500],
  [{ effort: "high" }, 39_000],
  [{ effort: "xhigh" }, 49_500],
  [{ effort: "max" }, 64_500],
  [{ model: "Claude-HAIKU-9" }, 6750],
  [{ model: "sonnet" }, 13_500],
  [{ model: "other" }, 27_000],
])("prices one call with %j at %d", (binding, total) => {
  expect(planOf(unguarded(node("a", binding))).estimate.total).toBe(total);
});

it("lets no cache outlast a park", () => {
  const release = { instructions: "Sign.", whyNotAgent: "Keys.", proofContract: "FindingsV1" };
  const plan = planOf(unguarded(node("a"), node("b", { actor: "human", release }), node("c")));
  expect(plan).toMatchObject({ planned: 3, estimate: { total: 27_000 + 16_200 + 27_000, cold: 2 } });
});

it("takes other constants, and can count the prompt", () => {
  const text = unguarded(node("a", { prompt: "x".repeat(1000), model: "mini" }));
  const constants = { prefix: 1000, perPromptCharacter: 0.25, scale: 4, models: { mini: 0.5 } };
  expect(planOf(text, { constants }).estimate.total).toBe((1000 + 15_000 + 250) * 0.5 * 4);
});

it("still gives the cost of a campaign that is too dear, however many rounds it has", () => {
  const repeat = { untilDryRounds: 1, maxRounds: 1e12, dedupeBy: ["file"] };
  const { plan, cost } = compileCampaign(unguarded(node("a", { repeat, verifyOver: "findings" })));
  expect([plan, cost?.planned]).toEqual([undefined, 1e12]);
});
