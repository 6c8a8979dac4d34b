// `apalache-mc check`, whose log names a trace in the Informal Trace Format, or such a trace by itself.
import { tryParseJson } from "@checkrein/contracts";
import { quoteForShell } from "@checkrein/workspace";
import * as z from "zod/mini";
import { tlaPins } from "../pins/tla.js";
import { noReport, type Failure, type Reading, type Run, type Tool } from "./tool.js";

export const apalache: Tool = {
  name: "apalache",
  inputForm: "itf",
  sign: /^Check the trace in: .*(violation|counterexample)\d*\.itf\.json|^EXITCODE: ERROR \(12\)/,
  version: /^# APALACHE version: (\d\S*)/m,
  read,
  replay: ({ module }) => `apalache-mc check ${quoteForShell(module ?? "")}, with the invariant that failed as --inv`,
  pins: tlaPins,
};

const VIOLATION_EXIT = 12;
const DEEPEST_VALUE = 64;

function read(output: string, run: Run): Reading {
  if (output.trimStart().startsWith("{")) {
    const failure = failureOf(output, "", "");
    return failure ? { failures: [failure] } : noReport(output, false);
  }
  const named = output.split(/[\s,]+/).flatMap((word) => /^.+\.itf\.json/.exec(word)?.[0] ?? []);
  // `example` traces are runs that broke nothing.
  const files = [...new Set(named)].filter((file) => !/(^|[\\/])example\d*\.itf/.test(file));
  if (files.length === 0) {
    const isViolation = run.exit === VIOLATION_EXIT || output.includes(`EXITCODE: ERROR (${VIOLATION_EXIT})`);
    if (isViolation) return { failures: [], problem: "it reports a violation, and names no .itf.json trace" };
    return noReport(output, /EXITCODE|error/i.test(output));
  }
  const failures = files.map((file) => failureOf(run.read(file) ?? "", file, output));
  const unread = files.find((_, index) => !failures[index]);
  return {
    failures: failures.filter((failure) => failure !== undefined),
    problem: unread && `the trace ${unread} is missing or damaged`,
  };
}

function failureOf(text: string, file: string, log: string): Failure | undefined {
  const names = z.array(z.string());
  const trace = z
    .object({
      "#meta": z.optional(z.object({ source: z.optional(z.string()) })),
      vars: names,
      states: z.array(z.record(z.string(), z.unknown())).check(z.minLength(1)),
    })
    .safeParse(tryParseJson(text)).data;
  if (!trace) return undefined;
  const states = trace.states.map((state) =>
    trace.vars.flatMap((name) => (name in state ? `${name} = ${tlaOf(state[name], 0)}` : [])).join(", "),
  );
  // Runs are kept in `<spec>.tla/<time>/`, and the time must stay out of the key.
  const spec =
    /([^\\/]+)\.(?:tla|qnt)$/.exec(trace["#meta"]?.source ?? "")?.[1] ??
    /(\w+)\.tla[\\/]/.exec(file)?.[1] ??
    /\b(?!violation|counterexample)(\w+)\.tla\b/.exec(log)?.[1] ??
    "Spec";
  return {
    module: `${spec}.tla`,
    title: `${spec} (${states.length} states)`,
    selector: spec,
    kind: "trace",
    input: states.join(" ; "),
    containment: states[0],
    assertion: /^[ \t]*State \d+: (.* violated)/m.exec(log)?.[1],
  };
}

function tlaOf(value: unknown, depth: number): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (depth > DEEPEST_VALUE) return "…";
  const each = (items: unknown): string[] => (Array.isArray(items) ? items.map((item) => tlaOf(item, depth + 1)) : []);
  if (Array.isArray(value)) return `<<${each(value).join(", ")}>>`;
  if ("#bigint" in value) return String(value["#bigint"]);
  if ("#unserializable" in value) return String(value["#unserializable"]);
  if ("#set" in value) return `{${each(value["#set"]).join(", ")}}`;
  if ("#tup" in value) return `<<${each(value["#tup"]).join(", ")}>>`;
  if ("#map" in value && Array.isArray(value["#map"])) {
    return `(${value["#map"].map((pair) => each(pair).join(" :> ")).join(" @@ ")})`;
  }
  const fields = Object.entries(value).map(([name, field]) => `${name} |-> ${tlaOf(field, depth + 1)}`);
  return `[${fields.join(", ")}]`;
}
