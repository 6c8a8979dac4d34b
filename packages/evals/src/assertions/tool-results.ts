// Assertions on what tools gave back.
import { count, listSome } from "@checkrein/contracts";
import * as z from "zod";
import { MIB } from "../evidence/files.js";
import { asText } from "../evidence/json.js";
import { toolInvocations, toolOutcomesOf, toolResults, toolResultValue, type ToolResult } from "../evidence/tools.js";
import type { AssertionPlugin } from "../types/plugins.js";
import type { Run } from "../types/case.js";
import type { AssertionResult } from "../types/records.js";
import { builtIn, cannotJudge, countGiven, fields, nonEmpty, verdict } from "./define.js";
import { areEqual, pointer, show, valueAt } from "./pointer.js";
import { checkPattern, flags, matches, pattern } from "./regex.js";

const occurrence = z.enum(["any", "first", "last"]);
type Occurrence = z.infer<typeof occurrence>;

const condition = z
  .strictObject({
    jsonPointer: pointer.default(""),
    equals: z.unknown().optional(),
    contains: nonEmpty.optional(),
    matches: pattern.optional(),
    flags,
  })
  .superRefine((given, context) => {
    if (countGiven(given.equals, given.contains, given.matches) !== 1) {
      context.addIssue('give exactly one of "equals", "contains" and "matches".');
    }
    if (given.matches !== undefined) checkPattern({ ...given, pattern: given.matches }, ["matches"], context);
    else if (given.flags !== undefined) context.addIssue('"flags" goes only with "matches".');
  });

function pick<Item>(items: Item[], which: Occurrence): Item[] {
  return { any: items, first: items.slice(0, 1), last: items.slice(-1) }[which];
}

function textOf({ text, content }: ToolResult): string {
  return text || asText(content);
}

/** A malformed event may be the very result that a check is about. */
function unlessMalformed(plugin: AssertionPlugin): AssertionPlugin {
  return {
    ...plugin,
    evaluate(config, run, context) {
      const { malformedEvents } = toolOutcomesOf(run);
      if (malformedEvents === 0) return plugin.evaluate(config, run, context);
      const fix = 'Each needs a "name", and a result also a boolean "isError".';
      return cannotJudge(`The run has ${count(malformedEvents, "malformed tool event")}. ${fix}`);
    },
  };
}

/** Passes if a picked result has what is `wanted`. `seen` is what the last one had instead. */
function someResult(
  run: Run,
  config: { name?: string; occurrence: Occurrence },
  check: { wanted: string; holds(result: ToolResult): boolean; seen(result: ToolResult): unknown },
): AssertionResult {
  const picked = pick(toolResults(run, config.name), config.occurrence);
  const subject = `${config.name ?? "tool"} result`;
  const last = picked.at(-1);
  if (!last) return verdict(false, `there is no ${subject}`);
  if (picked.some((result) => check.holds(result))) return verdict(true, `a ${subject} has ${check.wanted}`);
  const which = config.occurrence === "first" ? "first" : "last";
  return verdict(false, `expected ${check.wanted}, but the ${which} ${subject} has ${show(check.seen(last))}`);
}

/** Why the value does not meet the condition, if it does not. */
async function faultIn(
  document: unknown,
  wanted: z.infer<typeof condition>,
  signal: AbortSignal,
): Promise<string | undefined> {
  const value = valueAt(document, wanted.jsonPointer);
  const fault = `has ${show(value)} at "${wanted.jsonPointer}"`;
  if (value === undefined) return fault;
  if (wanted.equals !== undefined) return areEqual(value, wanted.equals) ? undefined : fault;
  const text = asText(value);
  if (wanted.matches === undefined) return text.includes(wanted.contains ?? "") ? undefined : fault;
  if (text.length > MIB) return `is ${text.length} characters, over the limit of ${MIB}`;
  return (await matches({ ...wanted, pattern: wanted.matches }, text, signal)) ? undefined : fault;
}

const toolInvocation = builtIn(
  fields("tool-invocation", {
    name: nonEmpty,
    result: z.enum(["success", "error", "any"]).default("success"),
    occurrence: occurrence.default("any"),
    input: condition.optional(),
    output: condition.optional(),
  }),
  async (config, run, { abortSignal }) => {
    async function faultOf(input: unknown, result: ToolResult | undefined): Promise<string | undefined> {
      const ofInput = config.input && (await faultIn(input, config.input, abortSignal));
      if (ofInput) return `its input ${ofInput}`;
      if (!result) return "it has no paired result";
      if (config.result === (result.isError ? "success" : "error"))
        return result.isError ? "it failed" : "it succeeded";
      if (!config.output) return undefined;
      const value = toolResultValue(result);
      const ofOutput = await faultIn(value === undefined ? textOf(result) : value, config.output, abortSignal);
      return ofOutput && `its output ${ofOutput}`;
    }

    const faults = new Set<string>();
    for (const { call, result } of pick(toolInvocations(run, config.name), config.occurrence)) {
      const fault = await faultOf(call.input, result);
      if (fault === undefined) return verdict(true, `a ${config.name} call meets every condition`);
      faults.add(fault);
    }
    if (faults.size === 0) return verdict(false, `${config.name} was never called`);
    return verdict(false, `no picked ${config.name} call fits: ${listSome([...faults], 3)}`);
  },
);

const resultIsError = builtIn(
  fields("tool-result-is-error", {
    name: nonEmpty.optional(),
    expected: z.boolean().default(true),
    occurrence: occurrence.default("last"),
  }),
  (config, run) =>
    someResult(run, config, {
      wanted: `isError ${config.expected}`,
      holds: ({ isError }) => isError === config.expected,
      seen: ({ isError }) => isError,
    }),
);

const resultContains = builtIn(
  fields("tool-result-contains", { name: nonEmpty.optional(), text: nonEmpty, occurrence: occurrence.default("any") }),
  (config, run) =>
    someResult(run, config, {
      wanted: show(config.text),
      holds: (result) => textOf(result).includes(config.text),
      seen: textOf,
    }),
);

const resultPointerEquals = builtIn(
  fields("tool-result-json-pointer-equals", {
    name: nonEmpty,
    jsonPointer: pointer.default(""),
    value: z.unknown().optional(),
    contains: nonEmpty.optional(),
    occurrence: occurrence.default("last"),
  }).refine(({ value, contains }) => countGiven(value, contains) === 1, 'give exactly one of "value" and "contains".'),
  (config, run) => {
    const { value, contains, jsonPointer } = config;
    const seen = (result: ToolResult): unknown => valueAt(toolResultValue(result), jsonPointer);
    return someResult(run, config, {
      wanted: `${show(contains ?? value)} at "${jsonPointer}"`,
      holds: (result) =>
        contains === undefined ? areEqual(seen(result), value) : asText(seen(result)).includes(contains),
      seen,
    });
  },
);

const noErrorResults = builtIn(
  fields("no-error-results", { allowEmpty: z.boolean().default(false) }),
  (config, run) => {
    const results = toolResults(run);
    if (results.length === 0) return verdict(config.allowEmpty, "there is no tool result");
    const failed = results.filter(({ isError }) => isError).map(({ name }) => name);
    const names = failed.length > 0 ? `: ${listSome(failed)}` : "";
    return verdict(
      failed.length === 0,
      `${count(failed.length, "error")} in ${count(results.length, "result")}${names}`,
    );
  },
);

export const TOOL_RESULT_ASSERTIONS: readonly AssertionPlugin[] = [
  toolInvocation,
  resultIsError,
  resultContains,
  resultPointerEquals,
  noErrorResults,
].map(unlessMalformed);
