// The shapes of a config and a case. Assertions, and a plugin's own config, are checked by their plugins.
import * as z from "zod";
import type { EvalCase } from "../types/case.js";
import type { EvalsConfig } from "../types/config.js";

export const text = z.string().regex(/\S/, "this must not be blank.");
const positive = z.number().positive();
const aFunction = z.custom((value) => typeof value === "function", "this must be a function.");
const aSchema = z.custom(
  (value) => typeof (value as Partial<z.ZodType> | undefined)?.safeParse === "function",
  "this must be a Zod schema.",
);
const version = z.union([text, z.number()], "this must be a version, such as 1.");

const ref = z.union(
  [text, z.strictObject({ name: text, config: z.record(z.string(), z.unknown()).optional() })],
  "this must be a name, or { name, config }.",
);
const folder = z.union(
  [text, z.strictObject({ kind: z.literal("dir"), path: text })],
  'this must be a path, or { kind: "dir", path }.',
);

const limits = z
  .strictObject({
    timeoutMs: positive,
    maxTokens: positive,
    maxCostUsd: positive,
    maxEvents: positive,
    maxEventBytes: positive,
  })
  .partial();

const harness = z.strictObject({
  provider: z.enum(["claude-code", "codex"]),
  model: text,
  command: text.optional(),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).optional(),
});

const price = z.number().nonnegative();

const plugin = z.looseObject({ name: text, configSchema: aSchema.optional(), create: aFunction });

export const configSchema = z
  .strictObject({
    casesRoot: text,
    fixturesRoot: text,
    runsRoot: text,
    subjectRoot: text,
    defaultDriver: ref,
    defaultAnswerer: ref,
    concurrency: z.int().positive(),
    harness,
    profiles: z.record(z.string(), z.strictObject({ driver: ref, answerer: ref, harness }).partial()),
    limits,
    prices: z.record(
      z.string(),
      z.strictObject({ input: price, output: price, cacheRead: price.optional(), cacheCreation: price.optional() }),
    ),
    drivers: z.array(plugin),
    answerers: z.array(plugin),
    assertions: z.array(
      z.strictObject({
        type: text,
        configSchema: aSchema,
        pluginVersion: version,
        evaluate: aFunction,
        inspect: aFunction.optional(),
      }),
    ),
    lifecycleFixtures: z.array(
      z.strictObject({
        name: text,
        pluginVersion: version,
        identity: z.unknown().optional(),
        setupSuite: aFunction.optional(),
        setupCase: aFunction.optional(),
      }),
    ),
  })
  .partial() satisfies z.ZodType<Partial<Record<keyof EvalsConfig, unknown>>>;

export const caseSchema: z.ZodType<EvalCase> = z.strictObject({
  id: text.regex(/^[^#\p{Cc}]+$/u, "this must hold no # and no control character.").optional(),
  prompt: text,
  persona: z.string().optional(),
  driver: ref.optional(),
  answerer: ref.optional(),
  fixtures: folder.optional(),
  hiddenFixtures: folder.optional(),
  solution: folder.optional(),
  assertions: z.array(z.looseObject({ type: text })).optional(),
  limits: limits.optional(),
  meta: z
    .looseObject({ tags: z.array(text).optional(), cluster: text.optional(), expectNoChange: z.boolean().optional() })
    .optional(),
});
