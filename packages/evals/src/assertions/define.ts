// What the built-in assertions are made of.
import * as z from "zod";
import { staysInside } from "../evidence/files.js";
import type { AssertionPlugin } from "../types/plugins.js";
import type { AssertionResult } from "../types/records.js";

export function builtIn<Config>(
  configSchema: z.ZodType<Config> & { shape: { type: z.ZodLiteral<string> } },
  evaluate: AssertionPlugin<Config>["evaluate"],
): AssertionPlugin<Config> {
  return { type: configSchema.shape.type.value, configSchema, pluginVersion: 1, evaluate };
}

/** A strict schema for one type. */
export function fields<Shape extends z.ZodRawShape>(
  type: string,
  shape: Shape,
): z.ZodObject<Shape & { type: z.ZodLiteral<string> }, z.core.$strict> {
  return z.strictObject({ ...shape, type: z.literal(type) });
}

export function verdict(passed: boolean, comment: string, detail?: unknown): AssertionResult {
  return { passed, score: passed ? 1 : 0, comment, ...(detail !== undefined && { detail }) };
}

export function cannotJudge(errorMessage: string): AssertionResult {
  return { passed: false, score: 0, errorMessage };
}

export const nonEmpty = z.string().min(1, "this must not be empty.");
export const wholeNumber = z.number().int().nonnegative();
export const innerPath = nonEmpty.refine(staysInside, "this must be a relative path that stays inside its root.");
export const fileRoot = z.enum(["artifacts", "cwd"]).default("artifacts");
export const anyValue = z.custom<unknown>((value) => value !== undefined, "this is missing. Give it a value.");

interface Bounds {
  min?: number;
  max?: number;
}

export const bounds = { min: wholeNumber.optional(), max: wholeNumber.optional() };

export function checkBounds({ min, max }: Bounds, context: z.RefinementCtx): void {
  if (min === undefined && max === undefined) context.addIssue('give "min", "max" or both.');
  if ((min ?? 0) > (max ?? Infinity)) context.addIssue('"min" must not be above "max".');
}

/** `found` says what was counted, as in "3 files match *.ts". */
export function inBounds(amount: number, { min = 0, max = Infinity }: Bounds, found: string): AssertionResult {
  const range = min === max ? `exactly ${min}` : min === 0 ? `at most ${max}` : `${min} to ${max}`;
  const wanted = max === Infinity ? `at least ${min}` : range;
  return verdict(amount >= min && amount <= max, `${found}; expected ${wanted}`, { count: amount });
}

/** How many of these fields the author gave. */
export function countGiven(...values: unknown[]): number {
  return values.filter((value) => value !== undefined).length;
}
