// `cargo kani`. With `-Z concrete-playback --concrete-playback=print` it gives the failing values too.
import { quoteForShell } from "@checkrein/workspace";
import { rustPins } from "../pins/rust.js";
import { counted, noReport, sumOf, type Failure, type Reading, type Tool } from "./tool.js";

export const kani: Tool = {
  name: "kani",
  inputForm: "kani-concrete-playback",
  sign: /^VERIFICATION:- FAILED|^Complete - \d+ successfully verified harnesses, [1-9]/,
  version: /^Kani Rust Verifier (\d\S*)/m,
  read,
  replay: ({ selector }) =>
    `cargo kani --harness ${quoteForShell(selector ?? "")} -Z concrete-playback --concrete-playback=print`,
  pins: rustPins,
};

function read(output: string): Reading {
  const reports = reportsIn(output);
  const failed = [...reports].filter(([, report]) => /^[ \t]*VERIFICATION:- FAILED/m.test(report));
  const expected = Math.max(
    sumOf(/^[ \t]*Complete - .*?(\d+) failures?/gm, output),
    output.match(/^[ \t]*VERIFICATION:- FAILED/gm)?.length ?? 0,
  );
  if (expected === 0) return noReport(output, /^[ \t]*(error\b|VERIFICATION:- SUCCESSFUL|Complete - )/im.test(output));
  return counted(
    failed.map(([harness, report]) => failureOf(harness, report, output)),
    expected,
  );
}

/** By harness. With `--jobs`, a report comes later than its harness's name, after the number of its thread. */
function reportsIn(output: string): Map<string, string> {
  const [reports, threads] = [new Map<string, string>(), new Map<string, string>()];
  let harness: string | undefined;
  for (const line of output.split("\n")) {
    const thread = /^Thread (\d+):/.exec(line)?.[1];
    const started = /^(?:Thread \d+:)?\s*Checking harness (.+)\.\.\.\s*$/.exec(line)?.[1];
    if (thread !== undefined && started !== undefined) threads.set(thread, started);
    harness = started ?? (thread === undefined ? harness : threads.get(thread));
    if (harness !== undefined) reports.set(harness, `${reports.get(harness) ?? ""}${line}\n`);
  }
  return reports;
}

function failureOf(harness: string, report: string, output: string): Failure {
  const [, described, listed] =
    /Status: FAILURE\s+- Description: "(.*)"|^[ \t]*Failed Checks: (.*)/m.exec(report) ?? ([] as undefined[]);
  // A satisfied `cover` has a playback test too, whose values fail nothing.
  const playback = output
    .split("Concrete playback unit test for ")
    .find((block) => block.startsWith(`\`${harness}\``) && !block.includes("Check for `cover`"));
  const values = Array.from((playback ?? "").matchAll(/^ *\/\/ (.*\S) *\n *(vec!\[[\d, ]*\])/gm));
  const joined = (group: number): string | undefined => values.map((value) => value[group]).join(", ") || undefined;
  const path = harness.split("::");
  return {
    module: path.slice(0, -1).join("::") || "crate",
    title: path.at(-1) ?? harness,
    selector: harness,
    kind: "harness",
    input: joined(1),
    containmentAlt: joined(2),
    assertion: described ?? listed?.trim(),
  };
}
