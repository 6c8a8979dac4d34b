// Holds every pin to its counterexample, and the ledger to what it was.
import { WORK_FILE, count, isExpectedError, listSome } from "@checkrein/contracts";
import type { Assessment, Finding, Ratchet, RatchetContext } from "@checkrein/contracts";
import { commitsSince } from "../core/commits.js";
import { FUZZ, fuzzLoosenings, type FuzzManifest } from "./fuzz-manifest.js";
import { CEX_STATUSES, LEDGER_FILE, isPinned, parseLedger, readLedger } from "./ledger.js";
import type { CexRow, Ledger, PinnedRow } from "./ledger.js";
import { judgePin } from "./pins/judge.js";
import { describeRow, pinAdvice } from "./recorder.js";
import { isDecided } from "./retire.js";
import { toolNamed } from "./tools/index.js";

export const cexRatchet: Ratchet = {
  name: "cex",
  summary: "counterexamples, and the tests that pin them",
  files: [LEDGER_FILE, FUZZ.path],
  scan({ root }) {
    const rows = [...readLedger(root).values()];
    const found = rows.map((row) => ({
      category: `cex.${row.status}`,
      file: row.pin?.file ?? row.module ?? LEDGER_FILE,
      text: describeRow(row),
    }));
    return Promise.resolve({ found });
  },
  check,
  loosenings: (file, before, after) =>
    file === LEDGER_FILE
      ? ledgerLoosenings(parseLedger(before), parseLedger(after))
      : fuzzLoosenings(FUZZ.parse(before), FUZZ.parse(after)),
};

const about = (detail: string, category: string): Pick<Finding, "id" | "file" | "category"> => ({
  id: `cex:${LEDGER_FILE}:${detail}`,
  file: LEDGER_FILE,
  category,
});

async function check(context: RatchetContext): Promise<Assessment> {
  const [ledger, manifest] = [readLedger(context.root), FUZZ.read(context)];
  if (ledger.size === 0 && !manifest) return { standing: "dormant", findings: [] };
  const rows = [...ledger.values()];
  const base = (await ledgerAtBase(context)) ?? ledger;
  const changed = rows.filter((row) => JSON.stringify(base.get(row.dedupeKey)) !== JSON.stringify(row));

  const findings: Finding[] = [];
  for (const row of rows.filter(isPinned)) {
    const isDue = context.scope === "project" || changed.includes(row) || mayHaveBroken(row, context);
    if (isDue) findings.push(...(await pinFindings(row, context)));
  }
  findings.push(...(await retirements(changed, base, context)), ...openNote(changed));
  const sweep = manifest && (await sweepStanding(manifest, context));
  return {
    standing: "armed",
    findings: [...findings, ...(sweep?.findings ?? [])],
    remarks: [tally(rows), ...(sweep?.remarks ?? [])],
  };
}

/** Undefined if the ledger has not changed. The core reports an earlier one that cannot be read. */
async function ledgerAtBase({ change }: RatchetContext): Promise<Ledger | undefined> {
  if (!change.files.some(({ path }) => path === LEDGER_FILE)) return undefined;
  try {
    return parseLedger((await change.base.read(LEDGER_FILE, Infinity)) ?? "");
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

function mayHaveBroken({ pin, tool }: PinnedRow, { change }: RatchetContext): boolean {
  const buildFiles = toolNamed(tool)?.pins.buildFiles;
  return change.files.some(({ path }) => path === pin.file || buildFiles?.test(path));
}

async function pinFindings(row: PinnedRow, context: RatchetContext): Promise<Finding[]> {
  const judged = await judgePin(row, row.pin, context);
  if (!("problem" in judged)) return [];
  const { problem, fix, line } = judged;
  const { file } = row.pin;
  const message = `${row.cexId} is no longer pinned. ${problem}`;
  return [{ id: `cex:${file}:${row.cexId}`, category: "cex.pin_broken", status: "red", file, line, message, fix }];
}

/** Older ones were judged when they were made, and their decisions may since have been archived. */
async function retirements(changed: CexRow[], base: Ledger, context: RatchetContext): Promise<Finding[]> {
  const retired = changed.filter(
    ({ status, dedupeKey }) => status === "retired" && base.get(dedupeKey)?.status !== status,
  );
  if (retired.length === 0) return [];
  const { parseWorkFile, readWorkFile } = await import("@checkrein/work-file");
  const work = readWorkFile(context.root);
  const name = work?.name ?? WORK_FILE;
  const earlier = parseWorkFile((await context.change.base.read(name, Infinity)) ?? "")?.decisions;
  // Where waivers need a person's approval, an agent cannot give a pin up on its own say.
  const needsPerson = context.scope === "changes" && context.config.waivers === "approved";

  return retired.map(({ cexId, dedupeKey, retire }): Finding => {
    const old = base.get(dedupeKey);
    const finding = about(`retired-${cexId}`, "cex.retired");
    if (!isDecided(cexId, work?.decisions)) {
      const message = `${cexId} was retired, and no Decisions row of ${name} names it.`;
      return { ...finding, status: "red", message, fix: "Add that row, or take the retirement out of the ledger." };
    }
    if (needsPerson && old && isPinned(old) && !isDecided(cexId, earlier)) {
      const message = `${cexId} was pinned, and was retired by a decision that no person has approved.`;
      return { ...finding, status: "red", message, fix: "Take the retirement out of the ledger, and keep the test." };
    }
    return { ...finding, status: "note", message: `${cexId} was retired: ${retire?.reason ?? ""}` };
  });
}

function openNote(changed: CexRow[]): Finding[] {
  const open = changed.filter(({ status }) => status === "open");
  if (open.length === 0) return [];
  const message = `Newly found, and still open: ${listSome(open.map(describeRow), 2)}.${pinAdvice(open)}`;
  return [{ ...about("open", "cex.open"), status: "note", message }];
}

function tally(rows: CexRow[]): string {
  const amounts = CEX_STATUSES.map((status) => ({
    status,
    amount: rows.filter((row) => row.status === status).length,
  }));
  const shown = amounts.filter(({ status, amount }) => amount > 0 || status === "open");
  return `${count(rows.length, "counterexample")}: ${shown.map(({ status, amount }) => `${amount} ${status}`).join(", ")}.`;
}

async function sweepStanding(
  { last, maxStaleCommits, failWhenStale }: FuzzManifest,
  context: RatchetContext,
): Promise<Required<Pick<Assessment, "findings" | "remarks">>> {
  const commits = last?.headSha ? await commitsSince(last.headSha, context) : undefined;
  const swept = last && `Seeds ${last.from} to ${last.to} were swept`;
  if (commits !== undefined && commits <= maxStaleCommits) {
    return { findings: [], remarks: [`${swept ?? ""} ${count(commits, "commit")} ago.`] };
  }
  const when =
    commits === undefined
      ? "at a commit that this clone lacks"
      : `${count(commits, "commit")} ago, and the limit is ${maxStaleCommits}`;
  const message = swept ? `${swept} ${when}.` : "The seeds were never swept.";
  const fix = "Run `checkrein cex sweep`, and commit what it records.";
  const finding = { id: `cex:${FUZZ.path}:stale`, category: "cex.stale", file: FUZZ.path };
  if (swept && failWhenStale) return { findings: [{ ...finding, status: "red", message, fix }], remarks: [] };
  const gap = swept ? "STALE" : "UNMEASURED";
  return { findings: [{ ...finding, status: "unchecked", gap, message: `${message} ${fix}` }], remarks: [] };
}

function ledgerLoosenings(before: Ledger, after: Ledger): Finding[] {
  return [...before.values()].flatMap((old): Finding[] => {
    const loss = lossOf(old, after.get(old.dedupeKey));
    if (loss === undefined) return [];
    const fix = `Restore its rows from git. To give it up, run \`checkrein cex retire ${old.cexId} --reason "<why>"\`.`;
    return [{ ...about(`lost-${old.cexId}`, "cex.lost"), status: "red", message: `${old.cexId} ${loss}.`, fix }];
  });
}

function lossOf(old: CexRow, now: CexRow | undefined): string | undefined {
  if (!now) return "was taken out of the ledger";
  const edited = ["cexId", "tool", "containment", "containmentAlt", "headSha"].find(
    (field) => (old[field] ?? null) !== (now[field] ?? null),
  );
  if (edited) return `had its "${edited}" changed, which its pin is judged by`;
  if (now.status === old.status || now.status === "retired" || isPinned(now)) return undefined;
  return isPinned(old) || now.status === "superseded" ? `went from ${old.status} to ${now.status}` : undefined;
}
