// Where the work stands, from records alone. It runs nothing and changes nothing.
import { CONFIG_FILE, clip, describeError, isExpectedError, type Config, type Records } from "@checkrein/contracts";
import {
  confirmerOf,
  declaredChecks,
  readAttestations,
  readGateRows,
  readLastVerdict,
} from "@checkrein/done-gate/records";
import type { Attestation, LastVerdict } from "@checkrein/done-gate/records";
import { INBOX_FILE, readInbox, type InboxItem } from "@checkrein/inbox";
import {
  RED_GATE_CLAIM,
  describeProblems,
  isGateRow,
  readWorkFile,
  type EvidenceRow,
  type WorkFile,
} from "@checkrein/work-file";
import { blockingSlices, nextSlice } from "./goal.js";
import { readLoopRecord, type LoopRecord } from "./record.js";

export type { LoopRecord };

export interface Status {
  /** The open items, oldest first. */
  inbox: InboxItem[];
  /** Files that could not be read, or not in full. */
  problems: string[];
  verdict: LastVerdict | null;
  loop: LoopRecord | null;
  work: WorkSummary | null;
  checks: CheckRuns[];
  /** Claims that the attestations contradict, and that nobody has resolved. */
  mismatches: number;
  /** The outcomes of the gate's last rows, oldest first. */
  trend: string[];
  next: string;
}

export interface WorkSummary extends Pick<WorkFile, "name" | "goal" | "status" | "mode"> {
  definitionOfDone: { met: number; unmet: number };
  plan: { done: number; open: number; blocked: number };
  nextSlice?: string;
  /** All that is left of the Plan waits on someone. */
  isBlocked: boolean;
  /** The newest rows. `unconfirmed` is a gate row that the gate on this machine has no record of. */
  evidence: (EvidenceRow & { standing: "witnessed" | "unconfirmed" | "asserted" })[];
  evidenceRows: number;
}

/** A declared check, and the agent's own runs of it. */
export interface CheckRuns {
  name: string;
  command: string;
  runs: number;
  latest: Attestation | null;
}

const ROWS_OF_EACH_KIND = 3;
const TREND_LENGTH = 10;

/** `config` is an error if it could not be loaded. A part that cannot be read is among the `problems`, and the rest is still given. */
export function readStatus(root: string, project: Records, config: Config | Error): Status {
  const problems = config instanceof Error ? [config.message] : [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      problems.push(describeError(error));
      return undefined;
    }
  };

  const { open = [], damagedLines = [] } = attempt(() => readInbox(root)) ?? {};
  problems.push(...damagedLines.map((line) => `${INBOX_FILE}:${line}: this item is damaged. Delete the line.`));
  const work = attempt(() => readWorkFile(root));
  problems.push(...(work ? describeProblems(work) : []));
  const gateRows = attempt(() => readGateRows(project)) ?? [];
  const attestations = attempt(() => readAttestations(root)) ?? [];
  const usable = config instanceof Error ? undefined : config;

  const status = {
    inbox: open,
    problems,
    verdict: attempt(() => readLastVerdict(project)) ?? null,
    loop: attempt(() => readLoopRecord(root)) ?? null,
    work: work ? summarise(work, gateRows, usable?.work.evidence === "local") : null,
    checks: usable ? checkRunsOf(root, usable, attestations) : [],
    mismatches: open.filter(({ kind }) => kind === "attest-mismatch").length,
    trend: gateRows
      .slice(0, TREND_LENGTH)
      .map(({ outcome }) => outcome)
      .reverse(),
  };
  return { ...status, next: nextAction(status) };
}

function checkRunsOf(root: string, config: Config, attestations: readonly Attestation[]): CheckRuns[] {
  return declaredChecks(root, config).map(({ name, run }) => {
    const runs = attestations.filter(({ gate }) => gate === name);
    return { name, command: run, runs: runs.length, latest: runs.at(-1) ?? null };
  });
}

function summarise(work: WorkFile, gateRows: readonly EvidenceRow[], areRowsLocal: boolean): WorkSummary {
  const { name, goal, status, mode, definitionOfDone, plan } = work;
  const met = definitionOfDone.filter(({ isMet }) => isMet).length;
  const slicesThatAre = (state: string): number => plan.filter((slice) => slice.state === state).length;
  const rows = areRowsLocal ? [...gateRows, ...work.evidence] : work.evidence;
  const newest = (isGate: boolean): EvidenceRow[] =>
    rows.filter((row) => isGateRow(row) === isGate).slice(0, ROWS_OF_EACH_KIND);
  const shown = new Set([...newest(true), ...newest(false)]);
  const isConfirmed = confirmerOf(gateRows);
  return {
    name,
    goal,
    status,
    mode,
    definitionOfDone: { met, unmet: definitionOfDone.length - met },
    plan: { done: slicesThatAre("done"), open: slicesThatAre("open"), blocked: slicesThatAre("blocked") },
    nextSlice: nextSlice(work)?.text,
    isBlocked: blockingSlices(work).length > 0,
    evidence: rows
      .filter((row) => shown.has(row))
      .map((row) => ({
        ...row,
        standing: !isGateRow(row) ? "asserted" : isConfirmed(row) ? "witnessed" : "unconfirmed",
      })),
    evidenceRows: rows.length,
  };
}

/** The one thing to do first. */
function nextAction({ inbox, problems, verdict, loop, work, checks }: Omit<Status, "next">): string {
  const [item] = inbox;
  if (problems.length > 0) return "Mend the file named above.";
  if (loop?.state === "running") return "Wait for the loop, or end it with `checkrein loop --stop`.";
  if (item) return item.fix ?? `Deal with ${item.id}.`;
  if (checks.length === 0) return `Give the gate a check to run: add "checks" to ${CONFIG_FILE}.`;
  if (verdict && verdict.status !== "pass")
    return "Run `checkrein done`: the verdict above is that of the last stop, and the files may have changed since.";
  if (!work) return "Nothing is waiting.";
  if (work.goal === "") return `Write the goal and the Definition of Done in ${work.name}.`;
  if (work.status === "DONE" && work.definitionOfDone.unmet === 0) {
    return verdict
      ? "Review the work. `checkrein done` judges the files as they are now."
      : "Run `checkrein done`, as no gate has seen this work here.";
  }
  if (work.mode === "graph") return nextInCampaign(work);
  if (work.isBlocked) return `Give the blocked slices of ${work.name} what they wait for.`;
  return `Run \`checkrein loop\`${work.nextSlice ? `, which starts on: ${clip(work.nextSlice, 100)}` : "."}`;
}

function nextInCampaign({ name, status, evidence, definitionOfDone }: WorkSummary): string {
  if (status === "DESIGN") return "Get `checkrein graph check` clean, then make the STATUS READY.";
  const { outcome, claim = "" } = evidence.find((row) => !isGateRow(row)) ?? {};
  if (outcome === "COMPLETE" && claim.includes(RED_GATE_CLAIM))
    return "The last run reached its end, but the done gate is red on its work. Fix that before you tick anything.";
  if (outcome === "COMPLETE" && definitionOfDone.unmet > 0)
    return `The last run is complete. Read its result, and tick what it met of the Definition of Done in ${name}.`;
  return "Run `checkrein graph run`, or go on with the last run by adding `--resume`.";
}
