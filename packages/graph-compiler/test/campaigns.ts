// The built package is tested, since only the build has the engine's text.
import { compileCampaign, type Surroundings } from "@checkrein/graph-compiler";
import { expect } from "vitest";

export const DECISION = {
  question: "Which store do we use?",
  options: [
    { option: "files", argued_by: "a", strongest_objection: "Files are slow to search." },
    { option: "sqlite", argued_by: "b", strongest_objection: "It needs a native module." },
  ],
  chosen: "files",
  rationale: "Files can be read, merged and mended by hand, which matters most.",
  overturned_prior: false,
  frozen_by: "none",
  reversible: true,
  evidence: [],
};

export const work = (ir: unknown) => `# WORK\n\n\`\`\`json graph-ir\n${JSON.stringify(ir, null, 2)}\n\`\`\`\n`;

export const campaign = (nodes: object[], top: object = {}) =>
  work({ version: 1, campaign: "Test", budget: { maxNodes: 500, cacheTtl: "1h" }, nodes, ...top });

export const node = (id: string, more: object = {}) => ({ id, prompt: "Look.", contract: "FindingsV1", ...more });

export function planOf(text: string, surroundings?: Surroundings) {
  const { plan, diagnostics } = compileCampaign(text, surroundings);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  if (!plan) throw new Error("There is no plan.");
  return plan;
}

export const EXAMPLE = {
  version: 1,
  campaign: "Find unsafe date handling",
  requiredArgs: ["dir"],
  budget: { maxNodes: 15, cacheTtl: "1h" },
  lists: {
    areas: [
      { key: "parse", brief: "parsing" },
      { key: "zone", brief: "time zones" },
    ],
  },
  nodes: [
    node("scan", {
      foreach: "areas",
      prompt: "Check {{A.dir}} for bugs in {{item.brief}}.",
      verify: "panel:3",
      verifyOver: "findings",
      expectItems: 2,
    }),
    { id: "top", reduce: { from: "scan", dedupeBy: ["file", "line"], sortBy: "line", topK: 5 } },
    node("plan", { after: "top", effort: "low", prompt: "Plan fixes for {{prev}}.", contract: "DesignV1" }),
  ],
};
