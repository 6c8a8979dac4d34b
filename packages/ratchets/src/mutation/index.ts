// The mutation score: how many small faults the tests notice. Checking runs no mutants.
import type { Assessment, Finding, Ratchet, RatchetContext, Survey } from "@checkrein/contracts";
import { inboxId, raiseInboxItem, resolveInboxItem } from "@checkrein/inbox";
import { inconsistency, weakenings } from "./compare.js";
import { DEFAULT_STALE_COMMITS, MANIFEST, RECORD, describeScore, readManifest } from "./files.js";
import type { Manifest, MutationRecord } from "./files.js";
import { ageOf } from "./freshness.js";

export const MEASURE = "checkrein ratchet measure mutation";
export const STALE_ITEM = { kind: "mutation-stale" };

export const mutationRatchet: Ratchet = {
  name: "mutation",
  summary: "the share of small faults that the tests notice",
  files: [RECORD.path, MANIFEST.path],
  scan: (context) => Promise.resolve(survey(RECORD.read(context), readManifest(context))),
  check,
  record(_, { isNamed }) {
    const remarks = [`The mutation score is recorded by \`${MEASURE}\`.`];
    return Promise.resolve(isNamed ? { files: {}, remarks } : undefined);
  },
  loosenings: (file, before, after) =>
    file === RECORD.path
      ? weakenings(RECORD.parse(before), RECORD.parse(after))
      : manifestLoosenings(MANIFEST.parse(before), MANIFEST.parse(after)),
};

export function summaryOf(record: MutationRecord): string {
  const { tool, toolVersion, survived, timeout, unviable, ignored } = record;
  const others = `${survived} survived, ${timeout} timed out, ${unviable} unviable, ${ignored} ignored`;
  return `${describeScore(record)} of the mutants were detected, by ${tool} ${toolVersion}: ${others}.`;
}

function survey(record: MutationRecord | undefined, manifest: Manifest | undefined): Survey {
  if (!record) return { found: [], remarks: manifest ? [`Never measured. Run \`${MEASURE}\`.`] : [] };
  const { survivors, survived, headSha, when, acceptedWeaker: accepted } = record;
  return {
    found: survivors.map(({ file, line, what }) => ({ category: "mutation.survivor", file, line, text: what })),
    counts: { "mutation.killed": record.killed, "mutation.survivor": survived },
    remarks: [
      summaryOf(record),
      `Measured at ${headSha.slice(0, 12)}, on ${when}.`,
      ...(survivors.length < survived ? [`Only the first ${survivors.length} survivors are kept.`] : []),
      ...(accepted ? [`Accepted as weaker than ${describeScore(accepted.from)}: ${accepted.reason}`] : []),
    ],
  };
}

async function check(context: RatchetContext): Promise<Assessment> {
  const [manifest, record] = [readManifest(context), RECORD.read(context)];
  if (!record)
    return { standing: manifest ? "not-armed" : "dormant", findings: [], howToArm: `Arm it with \`${MEASURE}\`.` };

  const file = RECORD.path;
  const finding = (kind: string): Pick<Finding, "id" | "category" | "file"> => ({
    id: `mutation:${file}:${kind}`,
    category: `mutation.${kind}`,
    file,
  });
  const problem = inconsistency(record);
  if (problem) {
    const message = `The record does not add up: ${problem}.`;
    return {
      standing: "armed",
      findings: [{ ...finding("corrupt"), status: "red", message, fix: "Restore it from git." }],
    };
  }

  const rules = manifest ?? {
    tool: record.tool,
    args: [],
    workDir: ".",
    maxStaleCommits: DEFAULT_STALE_COMMITS,
    failWhenStale: false,
  };
  const { age, isStale } = await ageOf(record, rules, context);
  const message = `The mutation score was measured ${age}.`;
  if (!isStale) {
    resolveInboxItem(context.root, inboxId(STALE_ITEM));
    return { standing: "armed", findings: [], remarks: [summaryOf(record), message] };
  }
  const fix = `Run \`${MEASURE}\`, and commit the record.`;
  raiseInboxItem(context.root, { ...STALE_ITEM, detail: message, fix, command: MEASURE });
  const stale: Finding = rules.failWhenStale
    ? { ...finding("stale"), status: "red", message: `STALE: ${message}`, fix }
    : { ...finding("stale"), status: "unchecked", gap: "STALE", message: `${message} ${fix}` };
  return { standing: "armed", findings: [stale], remarks: [summaryOf(record)] };
}

/** Narrower `args` are left to the next measurement, which would score fewer mutants. */
function manifestLoosenings(old: Manifest, now: Manifest): Finding[] {
  const faults = {
    tool: old.tool !== now.tool,
    maxStaleCommits: now.maxStaleCommits > old.maxStaleCommits,
    failWhenStale: old.failWhenStale && !now.failWhenStale,
  };
  const file = MANIFEST.path;
  return (["tool", "maxStaleCommits", "failWhenStale"] as const)
    .filter((key) => faults[key])
    .map((key) => ({
      // With the figure, so that accepting one rise does not accept the next.
      id: `mutation:${file}:${key}${key === "maxStaleCommits" ? `@${now[key]}` : ""}`,
      category: "mutation.loosened",
      status: "red",
      file,
      message: `"${key}" was changed from ${String(old[key])} to ${String(now[key])}.`,
    }));
}
