// The shape of a campaign. The rules that relate its parts to one another and to the project are in planning/.
import * as z from "zod";
import { text } from "../definitions/schemas.js";
import { harnessFields } from "../model/harness.js";
import { SECRET_FILES } from "../secret-files.js";
import type { Optimizer, Split } from "../types/experiment.js";

export const BASELINE = "baseline";
export const SPLITS = ["train", "validation", "test"] as const satisfies Split[];

const DEFAULT_EXCLUDE = [
  ...[".git/**", "lib/**", "dist/**", ".claude/worktrees/**"],
  ...["node_modules", ".lux-runs", ...SECRET_FILES].map((name) => `**/${name}`),
];

const positive = z.int().positive();
const amount = z.number().nonnegative();
const selector = z.strictObject({ patterns: z.array(text).default([]), tags: z.array(text).default([]) });
const objective = { metric: text, profile: text.optional(), split: z.enum(SPLITS).default("validation") };

const confidence = z.strictObject({
  method: z.enum(["wilson", "hoeffding", "percentile-bootstrap"]),
  level: z.number().min(0.5).max(0.999).default(0.95),
  resamples: z.int().min(100).max(100_000).default(2000),
  seed: z.int().default(0),
  minSamples: z.int().min(2).default(5),
});

const constraint = z
  .strictObject({
    ...objective,
    min: z.number().optional(),
    max: z.number().optional(),
    confidence: confidence.optional(),
  })
  .refine(({ min, max }) => (min ?? max) !== undefined, 'this needs a "min" or a "max".');

const variant = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,119}$/, "this must be up to 120 lower-case letters, digits, _ and -.")
    .refine((id) => id !== BASELINE, `"${BASELINE}" is the source as it is. Choose another id.`),
  name: text.optional(),
  parentIds: z.array(text).default([BASELINE]),
  components: z.record(z.string(), z.string()).refine((files) => Object.keys(files).length > 0, "this needs a file."),
});

const optimizer = z.strictObject({
  algorithm: z.custom<"reflective" | Optimizer>((value) => {
    const own = value as Partial<Optimizer> | null | undefined;
    return value === "reflective" || (typeof own?.name === "string" && typeof own.propose === "function");
  }, 'this must be "reflective", or { name, propose }.'),
  config: z
    .strictObject({
      ...harnessFields,
      timeoutMs: positive.default(180_000),
      maxComponentChars: positive.default(80_000),
      maxAlternativeChars: z.int().nonnegative().default(40_000),
      maxFeedbackChars: z.int().nonnegative().default(50_000),
      maxPromptChars: z.int().min(5000).max(500_000).default(120_000),
      proposalsPerIteration: positive.max(4).default(1),
    })
    .prefault({}),
  candidateSelection: z.enum(["pareto", "current-best"]).default("pareto"),
  mergeFrontier: z.boolean().default(true),
  promotionTopK: positive.max(20).default(3),
  minibatch: positive.optional(),
});

export const campaignSchema = z.strictObject({
  id: text,
  profiles: z.array(text).min(1, "name at least one of the config's profiles."),
  subject: z.strictObject({
    root: text,
    mutable: z.array(text).min(1, "name the files that may change."),
    exclude: z.array(text).default(DEFAULT_EXCLUDE),
    validate: z
      .array(
        z.strictObject({
          command: text,
          args: z.array(z.string()).default([]),
          timeoutMs: positive.default(120_000),
          unsafeHostExecution: z.literal(
            true,
            "this runs a candidate's files on your machine. Set it to true to allow that.",
          ),
        }),
      )
      .default([]),
  }),
  evaluation: z
    .discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("agent") }),
      z.strictObject({
        kind: z.literal("grader"),
        annotations: text,
        allowedAssertionAdditions: z.record(z.string(), z.array(text)).default({}),
        scoreTolerance: amount.max(1).default(0.1),
      }),
    ])
    .default({ kind: "agent" }),
  splits: z.strictObject({ train: selector.optional(), validation: selector, test: selector.optional() }),
  repetitions: z.strictObject({ search: positive.default(1), promotion: positive.default(3) }).prefault({}),
  variants: z.array(variant).default([]),
  objectives: z
    .strictObject({
      constraints: z.array(constraint).default([]),
      minimize: z.array(z.strictObject(objective)).default([]),
    })
    .prefault({}),
  promotion: z
    .strictObject({
      rule: z.enum(["superior", "non-inferior", "gates"]).default("gates"),
      alpha: z.number().positive().max(0.5).default(0.05),
      margin: amount.max(1).default(0.05),
    })
    .prefault({}),
  optimizer: optimizer.optional(),
  budget: z
    .strictObject({
      maxCandidates: positive.default(5),
      patience: positive.default(2),
      maxMetricCalls: positive.default(10_000),
      maxJudgeCalls: z.int().nonnegative().default(100_000),
      maxProposalCalls: z.int().nonnegative().default(50),
      maxTokens: amount.default(10_000_000),
      maxCostUsd: amount.default(100),
      maxUnpricedModelCalls: z.int().nonnegative().default(0),
      maxWallTimeMs: positive.default(3_600_000),
    })
    .prefault({}),
  meta: z.record(z.string(), z.unknown()).optional(),
});

export const proposalSchema = z.object({ rationale: z.string().optional(), updates: z.record(z.string(), z.string()) });

/** With its defaults filled in. In a record, an optimizer of the author's own is only its name. */
export type Campaign = z.output<typeof campaignSchema>;
export type Gate = Campaign["objectives"]["constraints"][number];
export type OptimizerSettings = NonNullable<Campaign["optimizer"]>;
