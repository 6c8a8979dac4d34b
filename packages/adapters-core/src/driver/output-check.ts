// Finds an agent's structured output and validates it. Loaded only for a task that has a schema.
import { CheckreinError, describeError, listSome, tryParseJson } from "@checkrein/contracts";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { AgentResult } from "./agent-driver.js";
import { withoutDraft, type Schema } from "./schema.js";

export type OutputCheck = (result: Pick<AgentResult, "output" | "text">) => { output: unknown } | { fault: string };

/** As the drafts have it, unknown keywords and `format` are only notes. */
const OPTIONS = { allErrors: true, strict: false, validateFormats: false, logger: false } as const;

/** Throws if the schema itself is at fault. */
export function outputCheckFor(schema: object): OutputCheck {
  const validate = compile(schema);
  return ({ output, text }) => {
    const value = output === undefined ? jsonIn(text) : output;
    if (value === undefined) return { fault: "the last message holds no JSON" };
    return validate(value) ? { output: value } : { fault: listSome((validate.errors ?? []).map(describe), 10) };
  };
}

function compile(schema: object): ValidateFunction {
  const faults: unknown[] = [];
  for (const Validator of validatorsFor((schema as Schema).$schema)) {
    try {
      // An asynchronous validator returns a promise, which would pass for a yes.
      return new Validator(OPTIONS).compile({ ...withoutDraft(schema), $async: false });
    } catch (error) {
      faults.push(error);
    }
  }
  throw badSchema(describeError(faults[0]), faults[0]);
}

function validatorsFor(draft: unknown): (typeof Ajv | typeof Ajv2020)[] {
  if (draft === undefined) return [Ajv2020, Ajv];
  if (typeof draft === "string" && draft.includes("/draft/2020-12/")) return [Ajv2020];
  if (typeof draft === "string" && draft.includes("/draft-07/")) return [Ajv];
  throw badSchema(`its "$schema" is ${JSON.stringify(draft)}`);
}

function badSchema(problem: string, cause?: unknown): CheckreinError {
  const message = `"outputSchema" must be a JSON Schema of draft 7 or 2020-12, but ${problem}.`;
  return new CheckreinError("CHECKREIN_BAD_TASK", message, { cause });
}

function describe({ instancePath, message = "is not valid", params }: ErrorObject): string {
  const detail: unknown = params.additionalProperty ?? params.allowedValues;
  return `${instancePath || "the output"} ${message}${detail === undefined ? "" : ` (${JSON.stringify(detail)})`}`;
}

/**
 * Models wrap JSON in prose and fences. Only the last answer counts: an earlier one may be an
 * example, or one that the agent went on to correct.
 */
function jsonIn(text: string): unknown {
  const whole = tryParseJson(text);
  if (whole !== undefined) return whole;
  // Prose and fenced blocks take turns.
  const parts = text.split(/^[ \t]*```.*$/m);
  const prose = parts.length % 2 === 1 ? (parts.pop() ?? "").trimEnd() : "";
  const fenced = parts.at(-1) ?? "";
  const endsInJson = prose.endsWith("}") || (prose.endsWith("]") && /^\[/m.test(prose));
  const corrected = endsInJson ? jsonInProse(prose) : undefined;
  if (corrected !== undefined) return corrected;
  const value = tryParseJson(fenced);
  // A block that does not open like JSON is something else, such as a command.
  return value !== undefined || /^\s*[{[]/.test(fenced) ? value : jsonInProse(text);
}

function jsonInProse(text: string): unknown {
  const between = (open: string, close: string): string => text.slice(text.indexOf(open), text.lastIndexOf(close) + 1);
  const outermost = /[{[]/.exec(text)?.[0] === "[" ? between("[", "]") : "";
  const fromLastOpening = text.slice(Math.max(text.lastIndexOf("\n{"), text.lastIndexOf("\n[")) + 1);
  const lastLine = text.trimEnd().slice(text.trimEnd().lastIndexOf("\n") + 1);
  return [outermost, fromLastOpening, between("{", "}"), lastLine]
    .map(tryParseJson)
    .find((value) => value !== undefined);
}
