// `aiken check`, which prints JSON when its output is not a terminal.
import { tryParseJson } from "@checkrein/contracts";
import { quoteForShell } from "@checkrein/workspace";
import * as z from "zod/mini";
import { fold } from "../literals.js";
import { aikenPins } from "../pins/aiken.js";
import { counted, noReport, type Failure, type Reading, type Tool } from "./tool.js";

export const aiken: Tool = {
  name: "aiken",
  inputForm: "aiken-source",
  sign: /^(\{.*)?"(on_failure|execution_units|counterexample)": ?["{n]|^(\{.*)?"modules": ?\[/,
  version: /^[ \t]*aiken v?(\d+\.\d+\.\d+)/m,
  read,
  replay: ({ selector, seed }) =>
    `aiken check -e -m ${quoteForShell(selector ?? "")}${seed == null ? "" : ` --seed ${quoteForShell(String(seed))}`}`,
  pins: aikenPins,
  sweep: { command: "aiken check --seed {seed} --max-success {max_success}" },
};

interface Test {
  title: string;
  status: string;
  assertion?: string | null;
  iterations?: number;
  counterexample?: string | null | { error: string };
}

function read(output: string): Reading {
  const test = z.object({
    title: z.string(),
    status: z.string(),
    assertion: z.nullish(z.string()),
    iterations: z.optional(z.number()),
    counterexample: z.nullish(z.union([z.string(), z.object({ error: z.string() })])),
  });
  const report = z.object({
    seed: z.optional(z.number()),
    summary: z.object({ failed: z.number() }),
    modules: z.array(z.object({ name: z.string(), tests: z.array(test) })),
  });
  const reports = objectsIn(output).flatMap((value) => report.safeParse(value).data ?? []);
  if (reports.length === 0) {
    const hasTests = /"(modules|summary)":|\bFAIL \[/.test(output);
    return noReport(output, !hasTests && /\baiken::|^[ \t]*(×|Error\b|Summary\b|Compiling\b)/im.test(output));
  }
  // A passing `fail` test has a counterexample too.
  const failures = reports.flatMap(({ seed, modules }) =>
    modules.flatMap(({ name, tests }) =>
      tests.filter(({ status }) => status === "fail").map((failed) => ({ ...failureOf(name, failed), seed })),
    ),
  );
  return counted(
    failures,
    reports.reduce((sum, { summary }) => sum + summary.failed, 0),
  );
}

/** The JSON objects that start a line. Progress and errors come before and after them. */
function objectsIn(output: string): unknown[] {
  const whole = tryParseJson(output);
  if (whole !== undefined) return [whole];
  const objects: unknown[] = [];
  let open: string[] | undefined;
  for (const line of output.split("\n")) {
    if (line.startsWith("{")) open = [];
    open?.push(line);
    if (!open || !/^[{}]/.test(line) || !line.trimEnd().endsWith("}")) continue;
    objects.push(tryParseJson(open.join("\n")));
    open = undefined;
  }
  return objects;
}

function failureOf(module: string, { title, assertion, iterations, counterexample }: Test): Failure {
  const test = { module, title, selector: `${module}.{${title}}`, iterations };
  if (iterations === undefined && counterexample === undefined) {
    return { ...test, kind: "unit", assertion: assertion ? fold(assertion) : undefined };
  }
  if (typeof counterexample === "string") return { ...test, kind: "property", input: fold(counterexample) };
  return counterexample
    ? { ...test, kind: "property", signature: "fuzzer-error", assertion: fold(counterexample.error) }
    : { ...test, kind: "property", signature: "no-counterexample-found" };
}
