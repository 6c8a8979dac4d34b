import * as z from "zod";
import type { AssertionSpec } from "../types/case.js";
import { builtIn, fields, verdict } from "./define.js";

const fn = z.custom<NonNullable<AssertionSpec["fn"]>>(
  (value) => typeof value === "function",
  "this must be a function, such as (run) => run.artifacts.length > 0.",
);

export const predicate = builtIn(fields("predicate", { fn }), async (config, run) => {
  const result = await config.fn(run);
  return typeof result === "boolean" ? verdict(result, `the predicate gave ${result}`) : result;
});
