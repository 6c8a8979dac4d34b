// Figures that another tool gives, such as covered lines or bundle size, which may only get better.
import { CheckreinError } from "@checkrein/contracts";
import type { Assessment, Finding, Ratchet, RatchetContext, RecordRequest, Recording } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { formatBaseline, sortedBy } from "../core/files.js";
import { acceptCommand } from "../core/loosened.js";
import { BASELINE, MANIFEST, type Metric, type Reading } from "./files.js";
import { takeReading } from "./read.js";

export const metricsRatchet: Ratchet = {
  name: "metrics",
  summary: "figures from your own commands, such as covered lines",
  files: [BASELINE.path, MANIFEST.path],
  async scan(context) {
    const { readings, faults } = await readAll(MANIFEST.read(context)?.metrics ?? [], context);
    const found = readings.map(({ name, value, direction }) => {
      return { category: "metric", file: MANIFEST.path, text: `${name}: ${value} (${direction} is better)` };
    });
    return { found, findings: faults };
  },
  check,
  record,
  // `check` holds the manifest to the baseline, which has each definition.
  loosenings: (file, before, after) =>
    file === BASELINE.path ? weakenings(BASELINE.parse(before).metrics, BASELINE.parse(after).metrics) : [],
};

async function readAll(
  metrics: Metric[],
  context: RatchetContext,
): Promise<{ readings: Reading[]; faults: Finding[] }> {
  const results: (Reading | Finding)[] = [];
  for (const metric of metrics) results.push(await takeReading(metric, context));
  return { readings: results.filter((each) => "value" in each), faults: results.filter((each) => "status" in each) };
}

async function check(context: RatchetContext): Promise<Assessment> {
  const [metrics, recorded] = [MANIFEST.read(context)?.metrics ?? [], BASELINE.read(context)?.metrics];
  if (!recorded) return { standing: metrics.length > 0 ? "not-armed" : "dormant", findings: [] };
  if (context.scope === "changes" && context.change.files.every(({ role }) => role === "prose"))
    return { standing: "armed", findings: [] };

  const { readings, faults } = await readAll(metrics, context);
  const current = metrics.map((metric) => readings.find(({ name }) => name === metric.name) ?? metric);
  const remarks = readings.map((now) => {
    const old = recorded.find(({ name }) => name === now.name);
    if (!old)
      return `${now.name}: ${now.value}. It is new, and not enforced until \`checkrein ratchet baseline metrics\`.`;
    const gain = gainOf(old, now) > 0 ? `, better than ${old.value}. \`checkrein ratchet tighten\` locks that in.` : "";
    return `${now.name}: ${now.value}${gain}`;
  });
  return { standing: "armed", findings: [...faults, ...weakenings(recorded, current)], remarks };
}

async function record(context: RatchetContext, { mode }: RecordRequest): Promise<Recording | undefined> {
  const [metrics, recorded] = [MANIFEST.read(context)?.metrics ?? [], BASELINE.read(context)?.metrics];
  if (metrics.length === 0 && !recorded) return undefined;
  const { readings, faults } = await readAll(metrics, context);
  if (faults.length > 0) {
    const lines = faults.flatMap(({ message, detail, fix }) => [message, detail, fix].filter(Boolean));
    throw new CheckreinError("CHECKREIN_BAD_METRIC", lines.join("\n"));
  }
  const better = (old: Reading): Reading =>
    readings.find((now) => now.name === old.name && gainOf(old, now) > 0) ?? old;
  const kept = sortedBy(mode === "tighten" ? (recorded ?? []).map(better) : readings, ({ name }) => name);
  return {
    files: { [BASELINE.path]: formatBaseline({ metrics: kept }) },
    remarks: kept.map(({ name, value }) => `${name}: ${value}`),
  };
}

function definitionOf({ command, direction, extract }: Metric): string {
  return JSON.stringify([command, direction, extract?.pointer]);
}

/** Zero where the two cannot be compared. */
function gainOf(old: Reading, now: Metric | Reading): number {
  if (!("value" in now) || definitionOf(old) !== definitionOf(now)) return 0;
  return old.direction === "up" ? now.value - old.value : old.value - now.value;
}

function weakenings(recorded: Reading[], current: (Metric | Reading)[]): Finding[] {
  return recorded.flatMap((old): Finding[] => {
    const now = current.find(({ name }) => name === old.name);
    const red = (kind: string, problem: string, fix: string): Finding[] => [
      {
        // The id names the old reading, so that accepting one fall does not accept the next.
        id: `metric:${MANIFEST.path}:${old.name}:${kind}@${sha256(definitionOf(old) + String(old.value)).slice(0, 8)}`,
        category: `metric.${kind}`,
        status: "red",
        file: MANIFEST.path,
        message: `The metric "${old.name}" ${problem}.`,
        fix,
        accept: acceptCommand("metrics"),
      },
    ];
    if (!now) return red("removed", "was removed", "Put it back.");
    if (definitionOf(old) !== definitionOf(now))
      return red(
        "redefined",
        "was redefined, so its figures cannot be compared",
        "Restore its command, direction and pointer.",
      );
    if (!("value" in now) || gainOf(old, now) >= 0) return [];
    const bound = old.direction === "up" ? "more" : "less";
    return red("worse", `went from ${old.value} to ${now.value}`, `Bring it back to ${old.value} or ${bound}.`);
  });
}
