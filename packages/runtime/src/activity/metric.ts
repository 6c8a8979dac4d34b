// The one-shot metric over a rolling week. A tally remembers how far it has read, so that its cost follows what is new.
// It is a function of those lines alone, so it does not matter which of several processes stores it.
import fs from "node:fs";
import path from "node:path";
import { MINUTE_MS, count, listSome, type Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { readLines, tolerateFileErrors } from "@checkrein/workspace";
import * as z from "zod/mini";
import { isSameCall } from "../session/sightings.js";
import { OUTCOME_VERSION, dayOf, outcomeFiles, outcomesFolder, type Outcome } from "./outcomes.js";

export interface OneShotSummary {
  /** Calls that can write, and that went ahead with no denial before them. */
  firstTry: number;
  /** Calls that went ahead after a denial of the same operation. */
  corrected: number;
  /** `firstTry` over both, or null while both are zero. */
  rate: number | null;
  rules: Record<string, { denials: number; fixes: number }>;
  failuresByTool: Record<string, number>;
}

const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;
/** A sibling hook may write its line after a tally, but not minutes after. */
const RECENT_MS = 2 * MINUTE_MS;
const RECENT_KEPT = 5000;
const DENIALS_KEPT = 500;

const outcomeSchema = (): z.ZodMiniType<Outcome> => {
  const [text, maybeText] = [z.string(), z.optional(z.string())];
  const kind = z.enum(["pass", "denial", "failure"]);
  return z.object({
    kind,
    at: z.number(),
    sessionId: text,
    callId: maybeText,
    operation: text,
    hash: text,
    cause: maybeText,
  });
};
export const outcomeFormat = recordFormat(OUTCOME_VERSION, outcomeSchema);

interface Tally {
  /** The bytes read so far, by file. */
  offsets: Record<string, number>;
  /** By `<what>:<cause>`, the amount in each minute since the epoch. Plain lists are the quickest to read back. */
  counts: Record<string, { minutes: number[]; amounts: number[] }>;
  /** When each of the latest calls was first seen, to know its siblings. */
  recent: Record<string, number>;
  /** Those that no pass has followed yet. */
  denials: Outcome[];
}

const TALLY = "outcomes/tally";
const tallyFormat = recordFormat<Tally>(1, () => {
  const [numbers, outcomes] = [z.record(z.string(), z.number()), z.array(outcomeSchema())];
  const list = z.custom<number[]>((value) => Array.isArray(value) && value.every(Number.isFinite));
  const counts = z.record(z.string(), z.object({ minutes: list, amounts: list }));
  return z.object({ offsets: numbers, counts, recent: numbers, denials: outcomes });
});

/** The last seven days, to the minute. Older records are removed on the way. */
export function oneShotSummary(project: Records, now: number = Date.now()): OneShotSummary {
  const counts = Object.entries(updateTally(project, now).counts);
  const totals = new Map(counts.map(([key, { amounts }]) => [key, amounts.reduce((sum, amount) => sum + amount, 0)]));
  const byCause = (what: string): [string, number][] =>
    [...totals].flatMap(([key, amount]) => (key.startsWith(`${what}:`) ? [[key.slice(what.length + 1), amount]] : []));

  const firstTry = totals.get("first:") ?? 0;
  const corrected = byCause("fix").reduce((sum, [, amount]) => sum + amount, 0);
  const passes = firstTry + corrected;
  const rules = [...byCause("denial"), ...byCause("fix")].map(([rule]) => {
    return [rule, { denials: totals.get(`denial:${rule}`) ?? 0, fixes: totals.get(`fix:${rule}`) ?? 0 }] as const;
  });
  return {
    firstTry,
    corrected,
    rate: passes > 0 ? firstTry / passes : null,
    rules: Object.fromEntries(rules),
    failuresByTool: Object.fromEntries(byCause("failure")),
  };
}

/** Undefined when there is nothing to tell. */
export function describeOneShot({
  rate,
  firstTry,
  corrected,
  rules,
  failuresByTool,
}: OneShotSummary): string | undefined {
  const most = (entries: [string, number][], label: (name: string, amount: number) => string): string =>
    listSome(
      entries.toSorted((a, b) => b[1] - a[1]).map(([name, amount]) => label(name, amount)),
      3,
    );
  const denials = Object.entries(rules).map(([rule, { denials: amount }]): [string, number] => [rule, amount]);
  const failures = Object.entries(failuresByTool);
  const parts = [
    rate !== null && `${Math.floor(rate * 100)}% of ${count(firstTry + corrected, "call")} passed at the first try.`,
    denials.length > 0 &&
      `Denied: ${most(denials, (rule, amount) => `${rule} ${amount} (${rules[rule]?.fixes ?? 0} fixed)`)}.`,
    failures.length > 0 && `Failed: ${most(failures, (tool, amount) => `${tool} ${amount}`)}.`,
  ].filter(Boolean);
  return parts.length > 0 ? `Last 7 days: ${parts.join(" ")}` : undefined;
}

function updateTally(project: Records, now: number): Tally {
  const tally = project.read(TALLY, tallyFormat) ?? { offsets: {}, counts: {}, recent: {}, denials: [] };
  const offsets: Tally["offsets"] = {};
  for (const name of outcomeFiles(project)) {
    const file = path.join(outcomesFolder(project), name);
    if (name < dayOf(now - WEEK_MS)) {
      tolerateFileErrors(() => {
        fs.rmSync(file);
      });
      continue;
    }
    const { entries, end } = readLines(file, outcomeFormat, tally.offsets[name]);
    for (const outcome of entries) add(tally, outcome);
    offsets[name] = end;
  }

  const counts = since(Math.floor((now - WEEK_MS) / MINUTE_MS), tally.counts);
  const recent = Object.entries(tally.recent).filter(([, at]) => now - at <= RECENT_MS);
  const updated = { ...tally, offsets, counts, recent: Object.fromEntries(recent.slice(-RECENT_KEPT)) };
  if (JSON.stringify(offsets) !== JSON.stringify(tally.offsets)) {
    tolerateFileErrors(() => {
      project.write(TALLY, tallyFormat, updated);
    });
  }
  return updated;
}

function since(first: number, counts: Tally["counts"]): Tally["counts"] {
  const kept: Tally["counts"] = {};
  for (const [key, { minutes, amounts }] of Object.entries(counts)) {
    const isKept = (_: number, index: number): boolean => (minutes[index] ?? 0) >= first;
    if (minutes.some(isKept)) kept[key] = { minutes: minutes.filter(isKept), amounts: amounts.filter(isKept) };
  }
  return kept;
}

function add({ counts, recent, denials }: Tally, outcome: Outcome): void {
  const { kind, hash, operation, sessionId, callId = "", at } = outcome;
  const call = kind + sessionId + callId + hash;
  const seenAt = recent[call];
  if (seenAt !== undefined && isSameCall({ ...outcome, at: seenAt }, outcome)) return;
  recent[call] = at;

  const open = denials.findIndex((denial) => denial.operation === operation && denial.sessionId === sessionId);
  const [denial] = open < 0 || kind === "failure" ? [] : denials.splice(open, 1);
  if (kind === "denial" && denials.push(outcome) > DENIALS_KEPT) denials.shift();

  const key = kind !== "pass" ? `${kind}:${outcome.cause ?? ""}` : denial ? `fix:${denial.cause ?? ""}` : "first:";
  const { minutes, amounts } = (counts[key] ??= { minutes: [], amounts: [] });
  const minute = Math.floor(at / MINUTE_MS);
  if (minutes.at(-1) === minute) amounts.push((amounts.pop() ?? 0) + 1);
  else {
    minutes.push(minute);
    amounts.push(1);
  }
}
