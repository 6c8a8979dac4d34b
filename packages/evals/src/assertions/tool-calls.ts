// Assertions on which tools were called, and with what.
import { count } from "@checkrein/contracts";
import * as z from "zod";
import { asText } from "../evidence/json.js";
import type { AgentScope } from "../evidence/progress.js";
import { toolCalls, type ToolCall } from "../evidence/tools.js";
import type { AssertionPlugin } from "../types/plugins.js";
import type { Run } from "../types/case.js";
import { bounds, builtIn, checkBounds, countGiven, fields, inBounds, nonEmpty, wholeNumber } from "./define.js";
import { areEqual, pointer, valueAt } from "./pointer.js";

const by = z.enum(["any", "main", "subagent"]).default("any");

function callsOf(run: Run, config: { name?: string; by: AgentScope }): ToolCall[] {
  return toolCalls(run, config.by).filter(({ name }) => config.name === undefined || name === config.name);
}

const toolCalled = builtIn(
  fields("tool-called", {
    name: nonEmpty,
    minTimes: wholeNumber.optional(),
    maxTimes: wholeNumber.optional(),
    by,
  }).refine(
    ({ minTimes = 0, maxTimes = Infinity }) => minTimes <= maxTimes,
    '"minTimes" must not be above "maxTimes".',
  ),
  (config, run) => {
    const { length } = callsOf(run, config);
    const min = config.minTimes ?? (config.maxTimes === undefined ? 1 : 0);
    return inBounds(length, { min, max: config.maxTimes }, `${config.name} was called ${count(length, "time")}`);
  },
);

const toolCallCount = builtIn(
  fields("tool-call-count", { name: nonEmpty.optional(), by, ...bounds }).superRefine(checkBounds),
  (config, run) => {
    const { length } = callsOf(run, config);
    return inBounds(length, config, count(length, `${config.name ?? "tool"} call`));
  },
);

const toolCalledWith = builtIn(
  fields("tool-called-with", {
    name: nonEmpty,
    argsJsonPointer: pointer.default(""),
    argsValue: z.unknown().optional(),
    argsContains: nonEmpty.optional(),
    minTimes: z.number().int().positive().default(1),
    by,
  }).refine(
    ({ argsValue, argsContains }) => countGiven(argsValue, argsContains) <= 1,
    'give "argsValue" or "argsContains", not both.',
  ),
  (config, run) => {
    const calls = callsOf(run, config);
    const { length } = calls.filter(({ input }) => {
      const value = valueAt(input, config.argsJsonPointer);
      if (config.argsContains !== undefined) return asText(value).includes(config.argsContains);
      return config.argsValue === undefined ? value !== undefined : areEqual(value, config.argsValue);
    });
    const found = `${length} of ${count(calls.length, `${config.name} call`)} had that input`;
    return inBounds(length, { min: config.minTimes }, found);
  },
);

export const TOOL_CALL_ASSERTIONS: readonly AssertionPlugin[] = [toolCalled, toolCallCount, toolCalledWith];
