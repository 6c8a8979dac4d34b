// Execution units. They belong to a run of a script, so they come from measurements and never from the blueprint.
import type { Assessment, Finding } from "@checkrein/contracts";
import { parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { wholeNumber } from "../manifest.js";
import { shareOf, withCommas, type Limits } from "./limits.js";
import { MANIFEST } from "./manifest.js";

export interface Measurement {
  /** Where it is recorded. */
  file: string;
  /** Set for the figures of one Aiken test, which are not a transaction's. */
  test?: string;
  mem?: number;
  steps?: number;
}

const UNITS = [
  ["mem", "memory units"],
  ["steps", "CPU steps"],
] as const;

/** The unit tests in the JSON output of `aiken check`. Property tests have no figures. */
export function parseAikenUnits(file: SourceFile): Measurement[] {
  const units = z.object({ mem: wholeNumber(0), cpu: wholeNumber(0) }, "an object");
  const test = z.object({ title: z.string("text"), execution_units: z.nullish(units) }, "an object");
  const module = z.object({ name: z.string("text"), tests: z.array(test, "a list of tests") }, "an object");
  const output = z.object({ modules: z.array(module, "a list of modules") }, "the JSON output of `aiken check`");
  return parseJsonc(file, output).modules.flatMap(({ name, tests }) =>
    tests.flatMap(({ title, execution_units: used }) =>
      used ? { file: file.name, test: `${name}.${title}`, mem: used.mem, steps: used.cpu } : [],
    ),
  );
}

export function judgeUnits(
  measurements: Measurement[],
  limits: Limits,
): Required<Pick<Assessment, "findings" | "remarks">> {
  const findings: Finding[] = [];
  const remarks: string[] = [];
  for (const [unit, words] of UNITS) {
    const measured = measurements
      .flatMap(({ file, test, [unit]: amount }) => (amount === undefined ? [] : { file, test, amount }))
      .sort((a, b) => b.amount - a.amount);
    if (measured.length === 0) {
      const message = `No figure for ${words} is known. Measure the costliest transaction, and set "exUnits.${unit}" in ${MANIFEST}.`;
      const id = `budget:${MANIFEST}:exUnits.${unit}`;
      findings.push({ id, category: "budget.unmeasured", status: "unchecked", gap: "UNMEASURED", file: "", message });
    }
    const costliestTest = measured.find(({ test }) => test !== undefined);
    for (const measurement of measured) {
      const { file, test, amount } = measurement;
      const who = test === undefined ? "The measured transaction" : `The test ${test} (a per-test figure)`;
      const usage = `${who} uses ${withCommas(amount)} ${words}`;
      if (amount > limits[unit]) {
        findings.push({
          id: `budget:${file}:${test ?? "exUnits"}.${unit}`,
          category: "budget.units",
          status: "red",
          file,
          message: `${usage}, and a transaction may use ${withCommas(limits[unit])}.`,
          fix: "Make the script do less work, then measure it again.",
        });
      } else if (test === undefined || measurement === costliestTest) {
        remarks.push(`${usage}, ${shareOf(amount, limits[unit])} of the limit.`);
      }
    }
  }
  return { findings, remarks };
}
