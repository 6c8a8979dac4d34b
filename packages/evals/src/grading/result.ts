// Checking what an author's function gave back.
import * as z from "zod";
import { cannotJudge } from "../assertions/define.js";
import type { AssertionResult } from "../types/records.js";

const tokens = z.number().nonnegative().default(0);
const resultSchema = z.object({
  passed: z.boolean(),
  score: z.number().min(0).max(1).optional(),
  comment: z.string().optional(),
  detail: z.unknown().optional(),
  errorMessage: z.string().optional(),
  isNotMeasured: z.boolean().optional(),
  usage: z.object({ input: tokens, output: tokens, cacheRead: tokens, cacheCreation: tokens }).optional(),
  costUsd: z.number().nonnegative().optional(),
  modelCalls: z.number().int().nonnegative().optional(),
});

/** Throws if its `detail` cannot be stored as JSON. */
export function checkResult(value: unknown): AssertionResult {
  const { data, error } = resultSchema.safeParse(value);
  if (!data) {
    const faults = error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");
    return cannotJudge(`The assertion must give { passed: boolean, score: 0 to 1 }. ${faults}.`);
  }
  const result = { ...data, score: data.score ?? (data.passed ? 1 : 0) };
  return JSON.parse(JSON.stringify(result)) as AssertionResult;
}
