// Rubric files and datasets of labels.
import path from "node:path";
import { describeError } from "@checkrein/contracts";
import * as z from "zod";
import { rubric as judge } from "../assertions/rubric/judge.js";
import { definitionError, parseDefinition } from "../definitions/parse.js";
import { text } from "../definitions/schemas.js";
import { prepareAssertions } from "../grading/index.js";
import type { GraderAnnotations, Rubric } from "../types/alignment.js";

const LARGEST_RUBRIC_BYTES = 256_000;

const score = z.number().min(0).max(1);
const meta = z.record(z.string(), z.unknown()).optional();
const notHere = z
  .never("a rubric file is data, and may not choose how the judge runs. Set this in the config's harness.")
  .optional();

const rubricSchema = z.strictObject({
  schemaVersion: z.literal(1, "must be 1 (a higher one needs a newer checkrein)"),
  id: text,
  assertions: z
    .array(
      z.looseObject({
        type: z.literal("rubric"),
        id: z.string().regex(/^[a-z0-9][a-z0-9_-]*$/, "this must be a lower-case slug."),
        evidence: z.looseObject({ maxEvents: z.number().max(100).optional() }).optional(),
        ...{
          command: notHere,
          provider: notHere,
          model: notHere,
          reasoningEffort: notHere,
          timeoutMs: notHere,
          promptOverride: notHere,
        },
      }),
    )
    .min(1)
    .max(20),
  description: z.string().optional(),
  meta,
});

const annotationSchema = z.strictObject({
  id: text,
  runDir: text,
  rubricPath: z
    .string()
    .endsWith(".json", "this must be a .json file.")
    .refine(
      (file) => !path.win32.isAbsolute(file) && !file.split(/[\\/]/).includes(".."),
      "this must be inside the subject's root.",
    ),
  tags: z.array(text).optional(),
  expected: z
    .strictObject({
      casePassed: z.boolean().optional(),
      caseScore: score.optional(),
      assertions: z.record(z.string(), z.strictObject({ passed: z.boolean(), score: score.optional() })).optional(),
    })
    .refine(
      ({ casePassed, caseScore, assertions = {} }) =>
        (casePassed ?? caseScore ?? Object.keys(assertions)[0]) !== undefined,
      "this needs at least one label.",
    ),
  source: z.enum(["human", "synthetic"]),
  annotator: text.optional(),
  reviewer: text.optional(),
  labeledAt: text.optional(),
  feedback: z.string().optional(),
  meta,
});

const datasetSchema = z.strictObject({
  schemaVersion: z.literal(1, "must be 1 (a higher one needs a newer checkrein)"),
  annotations: z.array(annotationSchema),
  meta,
});

export function parseJsonFile(source: string, file: string): unknown {
  try {
    return JSON.parse(source.replace(/^\ufeff/, ""));
  } catch (error) {
    throw Object.assign(definitionError({ file }, `it is not valid JSON: ${describeError(error)}`), { cause: error });
  }
}

export function parseRubric(source: string, file: string): Rubric {
  if (Buffer.byteLength(source) > LARGEST_RUBRIC_BYTES)
    throw definitionError({ file }, `it is over ${LARGEST_RUBRIC_BYTES} bytes. Make it shorter.`);
  const rubric = parseDefinition(rubricSchema, parseJsonFile(source, file), { file });
  prepareAssertions(rubric.assertions, [judge], { file });
  return rubric;
}

export function parseDataset(value: unknown, file: string): GraderAnnotations {
  const dataset = parseDefinition(datasetSchema, value, { file });
  const ids = dataset.annotations.map(({ id }) => id);
  const again = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (again < 0) return dataset;
  throw definitionError(
    { file, path: ["annotations", again, "id"] },
    `"${ids[again] ?? ""}" is an earlier annotation's id. Rename one.`,
  );
}
