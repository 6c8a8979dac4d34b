// The once-only ledger. An intent is stored before an effect and its result after, so that no crash can fire one twice.
// It is kept in the project, to be committed, and in git's own folder, where no checkout, stash or clean can undo it.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { CheckreinError, badUsage, listSome } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { evidenceIn, isSameAct, type Effect } from "@checkrein/graph-compiler/engine";
import { inboxId, resolveInboxItem } from "@checkrein/inbox";
import {
  makeIgnoredFolder,
  parseVersioned,
  readTextFile,
  replaceFile,
  requireRepository,
  withLock,
} from "@checkrein/workspace";
import * as z from "zod/mini";
import { LARGEST_RECORD_MIB, LEDGER_FILE } from "../layout.js";

/** Of the rows of one attempt, the one furthest along this list holds, in whatever order a merge has left them. */
const STATES = ["intent", "fired", "rearmed"] as const;

export interface LedgerEntry {
  /** Shared by the rows about one firing. */
  attempt: string;
  /** An `intent` may have happened. What is `rearmed` no longer holds anything back. */
  state: (typeof STATES)[number];
  key: string;
  campaign: string;
  node: string;
  wording?: string;
  runId: string;
  /** ISO 8601. */
  when: string;
  evidence?: string;
  result?: unknown;
  /** Why it was re-armed. */
  reason?: string;
}

const format = recordFormat<LedgerEntry>(1, () => {
  const [text, maybeText] = [z.string(), z.optional(z.string())];
  return z.object({
    attempt: text,
    state: z.enum(STATES),
    key: text,
    campaign: text,
    node: text,
    wording: maybeText,
    runId: text,
    when: text,
    evidence: maybeText,
    result: z.optional(z.unknown()),
    reason: maybeText,
  });
});

/** What has fired or may have, oldest first. Throws for a damaged line, which may be the one that holds an effect back. */
export function readLedger(root: string): LedgerEntry[] {
  return latestOf(ledgerFiles(root).flatMap((file) => readCopy(file, root).rows)).filter(
    ({ state }) => state !== "rearmed",
  );
}

/** Stores the intent to fire. Undefined if another run has got there first. */
export async function intend(root: string, effect: Effect, runId: string): Promise<LedgerEntry | undefined> {
  const [intent] = await append(root, (entries) =>
    entries.some((entry) => entry.state !== "rearmed" && isSameAct(entry, effect))
      ? []
      : [{ attempt: randomUUID(), state: "intent", ...effect, runId, when: new Date().toISOString() }],
  );
  return intent;
}

export async function conclude(
  root: string,
  intent: LedgerEntry,
  ending: { result: unknown } | { reason: string },
): Promise<void> {
  await append(root, () => [concluded(intent, ending)]);
}

/** For a run that could not write the ledger itself. An effect with no result is an intent. */
export async function noteEffects(
  root: string,
  effects: readonly Omit<LedgerEntry, "attempt" | "state" | "runId" | "when">[],
  runId: string,
  now: number,
): Promise<void> {
  if (effects.length === 0) return;
  await append(root, (entries) =>
    effects.flatMap(({ key, campaign, node, wording, evidence, result }) => {
      const isKnown = entries.some((entry) => entry.key === key && entry.runId === runId);
      const state = result === undefined ? "intent" : "fired";
      return isKnown
        ? []
        : {
            attempt: randomUUID(),
            state,
            key,
            campaign,
            node,
            wording,
            runId,
            when: new Date(now).toISOString(),
            evidence,
            result,
          };
    }),
  );
}

/** A person's word that a node may fire again. Returns the rows that it added. */
export function rearmEffect(
  root: string,
  node: string,
  { reason, campaign }: { reason: string; campaign?: string },
): Promise<LedgerEntry[]> {
  return decideOn(root, { node, campaign, states: ["intent", "fired"] }, { reason });
}

/** A person's word that an effect which may have happened did, and with what result. */
export function settleEffect(
  root: string,
  node: string,
  { result, campaign }: { result: unknown; campaign?: string },
): Promise<LedgerEntry[]> {
  return decideOn(root, { node, campaign, states: ["intent"] }, { result });
}

async function decideOn(
  root: string,
  { node, campaign, states }: { node: string; campaign?: string; states: readonly string[] },
  ending: { result: unknown } | { reason: string },
): Promise<LedgerEntry[]> {
  const rows = await append(root, (entries) => {
    const open = entries.filter(({ state }) => states.includes(state));
    const meant = open.filter((entry) => entry.node === node && (campaign ?? entry.campaign) === entry.campaign);
    const campaigns = [...new Set(meant.map((entry) => JSON.stringify(entry.campaign)))];
    if (campaigns.length === 1) return meant.map((entry) => concluded(entry, ending));
    const nodes = listSome([...new Set(open.map((entry) => entry.node))]) || "none";
    const problem =
      campaigns.length > 1
        ? `Several campaigns have "${node}". Name one with --campaign: ${listSome(campaigns)}.`
        : `That does not apply to "${node}". The ledger's nodes that it applies to: ${nodes}.`;
    throw badUsage(problem);
  });
  for (const row of rows) resolveInboxItem(root, inboxId({ kind: "confirm-required", campaign: row.campaign, node }));
  return rows;
}

function concluded(
  { attempt, key, campaign, node, wording, runId }: LedgerEntry,
  ending: { result: unknown } | { reason: string },
): LedgerEntry {
  const common = { attempt, key, campaign, node, wording, runId, when: new Date().toISOString() };
  return "reason" in ending
    ? { state: "rearmed", ...common, ...ending }
    : { state: "fired", ...common, evidence: evidenceIn(ending.result), ...ending };
}

/** Each copy also gets the rows that only the other has. It is replaced whole, so that a kill leaves no half line. */
function append(root: string, rowsFor: (entries: readonly LedgerEntry[]) => LedgerEntry[]): Promise<LedgerEntry[]> {
  const [committed, kept] = ledgerFiles(root);
  return withLock(path.join(makeIgnoredFolder(path.dirname(kept)), "ledger.lock"), () => {
    const copies = [committed, kept].map((file) => ({ file, ...readCopy(file, root) }));
    const known = copies.flatMap(({ rows }) => rows);
    const added = rowsFor(latestOf(known));
    const idOf = ({ attempt, state }: LedgerEntry): string => `${attempt} ${state}`;
    for (const { file, text, rows } of copies) {
      const lacking = new Map([...known, ...added].map((row) => [idOf(row), row]));
      for (const row of rows) lacking.delete(idOf(row));
      const lines = [...lacking.values()].map((row) => `${JSON.stringify({ version: format.version, ...row })}\n`);
      if (lines.length > 0) replaceFile(file, `${text.replace(/(?<=[^\n])$/, "\n")}${lines.join("")}`);
    }
    return Promise.resolve(added);
  });
}

function latestOf(rows: readonly LedgerEntry[]): LedgerEntry[] {
  const byState = rows.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  return [...new Map(byState.map((row) => [row.attempt, row])).values()].sort(
    (a, b) => Date.parse(a.when) - Date.parse(b.when),
  );
}

/** The absolute paths of the ledger's two copies. */
export function ledgerFiles(root: string): [committed: string, kept: string] {
  return [path.join(root, LEDGER_FILE), path.join(requireRepository(root).commonDir, "checkrein", "ledger.jsonl")];
}

function readCopy(file: string, root: string): { text: string; rows: LedgerEntry[] } {
  const [text, name] = [readTextFile(file, LARGEST_RECORD_MIB) ?? "", path.relative(root, file)];
  const rows = text.split("\n").flatMap((line, index) => {
    const row = line.trim() === "" ? [] : parseVersioned(line.trim(), format, name);
    if (row) return row;
    throw new CheckreinError(
      "CHECKREIN_BAD_FILE",
      `${name}:${index + 1}: this line of the ledger is damaged, and may be all that stops an effect from firing again. Restore it from git.`,
    );
  });
  return { text, rows };
}
