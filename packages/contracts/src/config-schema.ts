import * as z from "zod/mini";
import { A_DURATION, aDuration, aLevel, aPattern, aRuleId } from "./config-values.js";
import { parseDuration } from "./duration.js";
import { fields, oneOrMoreGlobs } from "./schema.js";
import { prdSchema } from "./workflow/prd.js";
import { workflowSchema } from "./workflow/settings.js";

/** Hosts end a stop hook after ten minutes, and the verdict must be out before then. */
export const LONGEST_STOP_MS = 9 * 60_000;

/**
 * A function, because most hook calls never need it, and building it would be a tenth of their time.
 * The workflow rules are half of that, so a caller that knows there are none can leave them out.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The file's type is inferred from it.
export const configSchema = (mayHaveWorkflow = true) => {
  const duration = aDuration();

  const A_COMMAND = 'a shell command such as "npm test"';
  const command = z.string(A_COMMAND).check(z.refine((text) => text.trim() !== "" && !text.includes("\0"), A_COMMAND));

  const globs = z.array(z.string("a glob").check(z.minLength(1, "a glob")), 'a list of globs such as ["src/**/*.ts"]');

  const check = z.union(
    [
      command,
      fields({
        run: command,
        changed: z.optional(command),
        files: z.optional(globs),
        timeout: z.optional(duration),
        when: z.optional(z.enum(["stop", "ci"], '"stop" or "ci"')),
        kind: z.optional(z.enum(["test", "build", "lint"], '"test", "build" or "lint"')),
      }),
    ],
    `${A_COMMAND}, or an object with "run"`,
  );

  const checkName = z
    .string()
    .check(z.regex(/^[A-Za-z][\w:.-]*$/, "named with a letter, then letters, digits or : . _ -"));

  const level = aLevel();

  const A_MESSAGE = "a sentence for the agent";
  const matcher = z.optional(oneOrMoreGlobs());
  const guard = fields({
    id: aRuleId(),
    level,
    message: z.string(A_MESSAGE).check(z.regex(/\S/, A_MESSAGE)),
    program: matcher,
    args: matcher,
    paths: matcher,
  }).check(
    z.refine(
      ({ program, args, paths }) => Boolean(program ?? args ?? paths),
      'a rule with "program", "args" or "paths"',
    ),
  );

  const A_MODULE = 'a path such as "./tools/guards.ts"';
  const modulePath = z.string(A_MODULE).check(z.regex(/^[^\0]+$/, A_MODULE));

  const A_SIZE = "a whole number from 1 to 8192";
  const A_URL = 'a URL such as "http://127.0.0.1:8080/v1"';
  const embedder = fields({
    provider: z.enum(["none", "voyage", "openai", "gemini"], '"none", "voyage", "openai" or "gemini"'),
    model: z.optional(z.string("a model's name").check(z.regex(/^\S+$/, "a model's name"))),
    dimensions: z.optional(z.int(A_SIZE).check(z.gte(1, A_SIZE), z.lte(8192, A_SIZE))),
    baseUrl: z.optional(z.string(A_URL).check(z.regex(/^https?:\/\/[^\s/?#@]+(?:\/[^\s?#]*)?$/, A_URL))),
  });

  const weight = z.number("a number, 0 or more").check(z.gte(0, "a number, 0 or more"));
  const amount = z.optional(weight);
  const estimate = fields({
    prefix: amount,
    warmShare: amount,
    work: amount,
    treeCheckWork: amount,
    perPromptCharacter: amount,
    scale: amount,
    efforts: z.optional(fields({ low: amount, medium: amount, high: amount, xhigh: amount, max: amount })),
    models: z.optional(z.record(z.string(), weight, "an object of weights by a part of a model's id")),
  });

  const A_BLOCK_COUNT = "a whole number from 1 to 8";

  return fields({
    $schema: z.optional(z.string("a path or URL")),
    version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
    extends: z.optional(z.array(z.enum(["strict", "apex"], '"strict" or "apex"'), 'a list such as ["strict"]')),
    checks: z.optional(z.record(checkName, check, 'an object such as { "test": "npm test" }')),
    rules: z.optional(z.record(z.string(), level, "an object of levels by rule id")),
    guards: z.optional(z.array(guard, "a list of rules")),
    extensions: z.optional(z.array(modulePath, 'a list such as ["./tools/guards.ts"]')),
    tests: z.optional(
      fields({
        include: z.optional(globs),
        exclude: z.optional(globs),
        crossCheck: z.optional(z.boolean("true or false")),
      }),
    ),
    hygiene: z.optional(
      fields({
        exclude: z.optional(globs),
        allow: z.optional(z.array(aPattern(), "a list of regular expressions")),
      }),
    ),
    ratchets: z.optional(
      fields({
        exclude: z.optional(globs),
        expectError: z.optional(z.boolean("true or false")),
        styleRules: z.optional(z.array(z.string("a rule's name"), 'a list such as ["max-len"]')),
        protocolParams: z.optional(z.string('a path such as "params.json"').check(z.minLength(1, "a path"))),
        dafnyArgs: z.optional(z.array(z.string("an argument"), "a list of arguments")),
      }),
    ),
    contractFiles: z.optional(globs),
    waivers: z.optional(z.enum(["approved", "recorded"], '"approved" or "recorded"')),
    session: z.optional(
      fields({
        briefing: z.optional(z.boolean("true or false")),
        completionCheck: z.optional(z.boolean("true or false")),
        repeatWindow: z.optional(duration),
        subagentWindow: z.optional(duration),
      }),
    ),
    stop: z.optional(
      fields({
        maxBlocks: z.optional(z.int(A_BLOCK_COUNT).check(z.gte(1, A_BLOCK_COUNT), z.lte(8, A_BLOCK_COUNT))),
        timeout: z.optional(
          duration.check(
            z.refine((text) => parseDuration(text) <= LONGEST_STOP_MS, 'at most "9m", as hosts end the hook at ten'),
          ),
        ),
        insist: z.optional(z.boolean("true or false")),
      }),
    ),
    work: z.optional(
      fields({
        evidence: z.optional(z.enum(["file", "local"], '"file" or "local"')),
        compaction: z.optional(z.enum(["block", "warn", "off"], '"block", "warn" or "off"')),
        writeItDown: z.optional(z.boolean("true or false")),
      }),
    ),
    memory: z.optional(
      fields({
        sessionRecall: z.optional(z.boolean("true or false")),
        promptRecall: z.optional(z.boolean("true or false")),
        cooldown: z.optional(duration),
        reminder: z.optional(
          z.union([duration, z.literal(false, `${A_DURATION}, or false`)], `${A_DURATION}, or false`),
        ),
        commit: z.optional(z.boolean("true or false")),
        embedder: z.optional(embedder),
      }),
    ),
    graph: z.optional(fields({ estimate: z.optional(estimate) })),
    workflow: z.optional(mayHaveWorkflow ? workflowSchema() : z.never()),
    prd: z.optional(prdSchema()),
  });
};

export type ConfigFile = z.infer<ReturnType<typeof configSchema>>;
