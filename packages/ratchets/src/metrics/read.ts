// Takes one metric's reading.
import {
  clip,
  stripTerminalCodes,
  tailOf,
  tryParseJson,
  type Finding,
  type RatchetContext,
} from "@checkrein/contracts";
import { captureCommand, whyInconclusive } from "@checkrein/workspace";
import { MANIFEST, type Metric, type Reading } from "./files.js";

const TIMEOUT_MS = 120_000;

/** Runs the command twice, since a figure that wanders would turn red by itself. */
export async function takeReading(metric: Metric, context: RatchetContext): Promise<Reading | Finding> {
  context.onProgress?.(`Measuring ${metric.name}`);
  const first = await runOnce(metric, context);
  if (typeof first !== "number") return first;
  const second = await runOnce(metric, context);
  if (typeof second !== "number") return second;
  const { name, command, direction, extract } = metric;
  if (first === second) return { name, command, direction, extract, value: first };
  return fault(metric, "noisy", `gave ${first}, then ${second}`, {
    fix: "Make its command give one figure for one tree.",
  });
}

async function runOnce(metric: Metric, { root: cwd, env, signal }: RatchetContext): Promise<number | Finding> {
  const { exit, stdout, output } = await captureCommand(metric.command, { cwd, env, signal, timeoutMs: TIMEOUT_MS });
  if (exit === null && signal?.aborted)
    return fault(metric, "failing", "was not measured, as the time ran out", { status: "unchecked", gap: "NOT RUN" });
  const pointer = metric.extract?.pointer;
  const fix = `Make its command exit with 0, and print ${pointer === undefined ? "only a whole number" : `JSON with a whole number at ${pointer}`}.`;
  if (exit !== 0)
    return fault(metric, "failing", whyInconclusive(exit) ?? `failed (exit ${String(exit)})`, {
      detail: tailOf(output),
      fix,
    });

  const text = stripTerminalCodes(stdout).trim();
  const value =
    pointer === undefined ? (/^[+-]?\d+$/.test(text) ? Number(text) : text) : valueAt(tryParseJson(text), pointer);
  if (typeof value === "number" && Number.isSafeInteger(value)) return value;
  const found = value === undefined ? `nothing at ${pointer ?? ""}` : clip(JSON.stringify(value), 80);
  return fault(metric, "failing", `gave ${found}, which is not a whole number`, { fix });
}

/** RFC 6901. */
function valueAt(json: unknown, pointer: string): unknown {
  const keys = pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return keys.reduce(
    (value, key) => (typeof value === "object" && value !== null ? new Map(Object.entries(value)).get(key) : undefined),
    json,
  );
}

function fault({ name }: Metric, kind: string, problem: string, more: Partial<Finding>): Finding {
  const file = MANIFEST.path;
  const message = `The metric "${name}" ${problem}.`;
  return { id: `metric:${file}:${name}:${kind}`, category: `metric.${kind}`, status: "red", file, message, ...more };
}
