// What fluxpoint recorded and did not commit: the ledger, the inbox, attestations, filed lessons, runs and the verdict.
import path from "node:path";
import { RUNS_FOLDER, isRecord } from "@checkrein/contracts";
import { LessonV1 } from "@checkrein/contracts/results";
import { faultAt, parseJsonc, type SourceFile } from "@checkrein/contracts/schema";
import { ATTESTATIONS_FILE, readLastVerdict, storeLastVerdict } from "@checkrein/done-gate";
import { RUN_ID, ledgerFiles, runRecordFormat } from "@checkrein/graph-runner";
import { INBOX_FILE, inboxId, type InboxItem } from "@checkrein/inbox";
import { filedLessonsFile } from "@checkrein/memory";
import { sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { stateFolders } from "../layouts.js";
import { jsonMove } from "../merging/json.js";
import { checkedRows, linesMove, type Row } from "../merging/lines.js";
import { corrupt, type OldProject } from "../old-project.js";
import { omit, type Importer, type Step, type Task } from "../step.js";
import { maybeText, text, time, toIsoTime } from "../values.js";

const LEDGER = "irreversible.jsonl";

const STORES = {
  [LEDGER]: ledger,
  "inbox.jsonl": (source) => [linesMove(source.name, INBOX_FILE, inboxRows(source), { noun: "inbox row" })],
  "attest.jsonl": attestations,
  "memory.jsonl": (source, old) => [
    linesMove(source.name, old.nameOf(filedLessonsFile(old.root)), checkedRows(source, LessonV1), {
      noun: "filed lesson",
    }),
  ],
  "last-harness": lastVerdict,
} satisfies Record<string, (source: SourceFile, old: OldProject) => Step[]>;

export const STORE_NAMES = Object.keys(STORES);

function storeImporter(name: string, toSteps: (source: SourceFile, old: OldProject) => Step[]): Importer {
  return (old) =>
    stateFolders(old).flatMap((folder) => {
      const source = old.read(old.nameOf(folder, name));
      return source ? toSteps(source, old) : [];
    });
}

export const stores: Importer[] = Object.entries(STORES).map(([name, toSteps]) => storeImporter(name, toSteps));

export const firedEffects = storeImporter(LEDGER, ledger);

/** Our prompts differ from fluxpoint's, so these rows hold an effect back by its campaign and its node. */
function ledger(source: SourceFile, old: OldProject): Step[] {
  const shape = { key: text(), campaign: text(), node: text(), runId: maybeText("an earlier run"), when: time() };
  const schema = z.looseObject({ ...shape, evidence: maybeText(undefined) }, "an object");
  const rows = checkedRows(source, schema).map(({ value, line }) => {
    const attempt = `fluxpoint-${sha256(JSON.stringify([value.key, value.runId, value.when])).slice(0, 16)}`;
    return { line, value: { ...value, attempt, state: "fired" } };
  });
  return ledgerFiles(old.root).map((file) =>
    linesMove(source.name, old.nameOf(file), rows, { noun: "fired effect", identity: ["attempt", "state"] }),
  );
}

export function inboxRows(source: SourceFile): Row<InboxItem>[] {
  const schema = z.object(
    {
      id: maybeText(undefined),
      kind: text(),
      campaign: maybeText(""),
      node: maybeText(""),
      detail: maybeText(""),
      when: time(),
      resolved: z._default(z.boolean("true or false"), false),
      resolvedWhen: maybeText(undefined),
    },
    "an object",
  );
  return checkedRows(source, schema).map((row) => ({
    ...row,
    value: { ...row.value, id: row.value.id ?? inboxId(row.value) },
  }));
}

/** They name no tree, so they show what ran and support no new claim. */
function attestations(source: SourceFile, { root }: OldProject): Step[] {
  const schema = z.object(
    {
      attestId: text(),
      gate: text(),
      command: text(),
      commandSha: maybeText(""),
      exit: z.int("a whole number"),
      logSha256: maybeText(""),
      headSha: maybeText(null),
      when: time(),
      sessionId: maybeText(null),
      agent: maybeText(null),
    },
    "an object",
  );
  const rows = checkedRows(source, schema).map(({ value, line }) => ({
    line,
    value: { ...value, tree: null, directory: root, source: "hook" },
  }));
  return [linesMove(source.name, ATTESTATIONS_FILE, rows, { noun: "attestation", identity: ["attestId", "exit"] })];
}

function lastVerdict({ name, text: line }: SourceFile, { projectRecords }: OldProject): Step[] {
  const [, word = "", when = ""] = /^\s*(\w+)\s+(\S+)/.exec(line) ?? [];
  const at = Date.parse(toIsoTime(when) ?? "");
  if (Number.isNaN(at)) throw corrupt(name, 1, 'this must be a verdict and a time, as in "PASS 2026-03-02T09:20:00Z".');
  if (!projectRecords) return [omit(name, "No place was given for the gate's records.")];
  const status = word === "PASS" ? "pass" : word === "FAIL" ? "fail" : "unverified";
  const task: Task = {
    kind: "task",
    from: name,
    to: "checkrein status",
    what: "the last verdict",
    carry() {
      storeLastVerdict(projectRecords, { status, at });
      return Promise.resolve([]);
    },
    lacking: () => ((readLastVerdict(projectRecords)?.at ?? -Infinity) >= at ? [] : ["the last verdict"]),
  };
  return [task];
}

export const runs: Importer = (old) =>
  stateFolders(old)
    .flatMap((folder) => old.list(old.nameOf(folder, "runs")))
    .map((name) => {
      const runId = path.basename(name, ".json");
      const source = name.endsWith(".json") && RUN_ID.test(runId) ? old.read(name) : undefined;
      if (!source) return omit(name, "It is not named as a run's record, so it stays.");
      const record = { ...parseJsonc(source, runSchema()), version: runRecordFormat.version, runId };
      if (!runRecordFormat.parse(record))
        throw faultAt(
          source,
          Math.max(0, source.text.indexOf('"summary"')),
          "the summary or the attestation of this run has a field of the wrong type. Correct it, or delete the file.",
        );
      return jsonMove({ name, text: `${JSON.stringify(record)}\n` }, `${RUNS_FOLDER}/${runId}.json`, "a run");
    });

/** Early releases recorded less. */
function runSchema(): z.ZodMiniType<object> {
  const amount = z._default(z.number("a number"), 0);
  const toExit = (exit: unknown): unknown => (/^-?\d+$/.test(String(exit)) ? Number(exit) : "n/a");
  const rowsWithoutNulls = (rows: unknown): unknown => (Array.isArray(rows) ? rows.map(withoutNulls) : rows);
  const toSummary = (summary: Record<string, unknown> | null | undefined): object => {
    const entries = Object.entries(summary ?? {}).filter(([, value]) => value !== null);
    return { campaign: "", ...Object.fromEntries(entries.map(([key, value]) => [key, rowsWithoutNulls(value)])) };
  };
  return z.looseObject(
    {
      when: time(),
      executor: maybeText("workflow"),
      outcome: maybeText("UNKNOWN"),
      nodesOk: amount,
      nodesDead: amount,
      nodesSkipped: amount,
      findings: amount,
      harnessExit: z.pipe(z.optional(z.unknown()), z.transform(toExit)),
      redTeam: maybeText("n/a"),
      proofAudit: maybeText("n/a"),
      attestation: z._default(z.unknown(), null),
      summary: z.pipe(z.nullish(z.record(z.string(), z.unknown(), "an object")), z.transform(toSummary)),
    },
    "an object",
  );
}

/** fluxpoint wrote null where we leave a field out. An effect's result is kept whatever it is. */
function withoutNulls(row: unknown): unknown {
  if (!isRecord(row)) return row;
  return Object.fromEntries(Object.entries(row).filter(([key, value]) => value !== null || key === "result"));
}
