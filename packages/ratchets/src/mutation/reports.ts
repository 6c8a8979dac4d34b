// What Stryker and cargo-mutants write. A report of a run that did not finish is refused.
import { CheckreinError, clip, tryParseJson } from "@checkrein/contracts";
import { parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { countSchema } from "../core/manifest-fields.js";
import type { Counts, Survivor, Tool } from "./files.js";

export interface Report extends Counts {
  toolVersion: string;
  timeout: number;
  unviable: number;
  ignored: number;
  /** The scored ones, with paths as the tool wrote them. */
  mutants: (Survivor & { hasSurvived: boolean })[];
}

const OLDEST_CARGO_MUTANTS = "27.1.0";

const STRYKER_FATES = new Map(
  Object.entries({
    Killed: "killed",
    Timeout: "timeout",
    Survived: "survived",
    NoCoverage: "survived",
    CompileError: "unviable",
    RuntimeError: "unviable",
    Ignored: "ignored",
  } as const),
);

export function parseReport(tool: Tool, file: SourceFile): Report {
  const report = tool === "stryker" ? strykerReport(file) : cargoMutantsReport(file);
  if (report.killed + report.survived > 0) return report;
  throw refusal(file, "it scored no mutant. Check which files the tool is told to mutate.");
}

function strykerReport(file: SourceFile): Report {
  const text = z.string("text");
  const mutant = z.object(
    {
      status: text,
      mutatorName: text,
      replacement: z.optional(text),
      location: z.object({ start: z.object({ line: countSchema() }, "a position") }, "a location"),
    },
    "a mutant",
  );
  const report = {
    schemaVersion: text.check(z.regex(/^[12](\.|$)/, "a version 1.x or 2.x")),
    framework: z.optional(z.object({ version: z.optional(text) }, "an object")),
    files: z.record(
      z.string(),
      z.object({ mutants: z.array(mutant, "a list of mutants") }, "an object"),
      "a table of files",
    ),
  };
  const { framework, files } = read(file, z.object(report, "Stryker's JSON report"));

  const tally = { killed: 0, timeout: 0, survived: 0, unviable: 0, ignored: 0 };
  const mutants = Object.entries(files).flatMap(([path, entry]) =>
    entry.mutants.flatMap(({ status, mutatorName, replacement, location: { start } }) => {
      const fate = STRYKER_FATES.get(status);
      if (!fate) throw refusal(file, `the mutant at ${path}:${start.line} is "${status}". Let the run finish.`);
      tally[fate]++;
      if (fate === "unviable" || fate === "ignored") return [];
      const what = clip(replacement === undefined ? mutatorName : `${mutatorName}: ${replacement}`, 120);
      return { file: path, line: start.line, what, hasSurvived: fate === "survived" };
    }),
  );
  return { ...tally, killed: tally.killed + tally.timeout, toolVersion: framework?.version ?? "unknown", mutants };
}

function cargoMutantsReport(file: SourceFile): Report {
  const [amount, text] = [countSchema(), z.string("text")];
  const mutant = z.object({
    file: z.optional(text),
    name: z.optional(text),
    replacement: z.optional(text),
    function: z.nullish(z.object({ function_name: text })),
    span: z.optional(z.object({ start: z.object({ line: amount }) })),
  });
  // The unmutated run's scenario is just a word.
  const scenario = z.union([text, z.object({ Mutant: mutant })], "a scenario");
  const report = {
    outcomes: z.optional(z.array(z.object({ scenario, summary: text }, "an outcome"), "a list of outcomes")),
    total_mutants: amount,
    caught: amount,
    timeout: amount,
    missed: amount,
    unviable: amount,
    success: z.optional(amount),
    end_time: z.nullish(text),
    cargo_mutants_version: z.optional(text),
  };
  const found = read(file, z.object(report, "the outcomes.json of cargo-mutants"));
  const { outcomes = [], caught, timeout, missed, unviable, cargo_mutants_version: version = "0" } = found;

  if (!/^\d/.test(version) || version.localeCompare(OLDEST_CARGO_MUTANTS, "en", { numeric: true }) < 0)
    throw refusal(file, `it is not from cargo-mutants ${OLDEST_CARGO_MUTANTS} or later. Upgrade the tool.`);
  if (!found.end_time) throw refusal(file, 'it has no "end_time". Let the run finish.');
  if (found.success) throw refusal(file, "its mutants were built and not tested. Leave out --check.");
  if (found.total_mutants !== caught + timeout + missed + unviable)
    throw refusal(file, 'its counts do not add up to "total_mutants". Measure again.');

  const mutants = outcomes.flatMap(({ scenario: run, summary }) => {
    if (typeof run === "string" || !["CaughtMutant", "Timeout", "MissedMutant"].includes(summary)) return [];
    const { name, replacement = "", function: within, span } = run.Mutant;
    const path = run.Mutant.file ?? name?.split(":", 1)[0] ?? "";
    // A name starts with the position, which moves.
    const what = name?.replace(/^.*?:\d+(:\d+)?: /, "") ?? `${within?.function_name ?? path}: ${replacement}`;
    return { file: path, line: span?.start.line ?? 1, what: clip(what, 120), hasSurvived: summary === "MissedMutant" };
  });
  return { toolVersion: version, killed: caught + timeout, survived: missed, timeout, unviable, ignored: 0, mutants };
}

/** Reports are large, so the parser that knows the lines reads only what the plain one refuses. */
function read<Value>(file: SourceFile, schema: z.ZodMiniType<Value>): Value {
  return schema.safeParse(tryParseJson(file.text)).data ?? parseJsonc(file, schema);
}

function refusal({ name }: SourceFile, problem: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_REPORT", `${name} was not recorded, as ${problem}`);
}
