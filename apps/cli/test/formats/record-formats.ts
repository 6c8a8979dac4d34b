// What checkrein records for itself, in `.checkrein/local/` and in the state folder.
import fs from "node:fs";
import path from "node:path";
import type { RecordFormat } from "@checkrein/contracts";
import { readAttestations, readGateRows, readLastVerdict } from "@checkrein/done-gate";
import { findLaunch, readRuns } from "@checkrein/graph-runner";
import { readInbox } from "@checkrein/inbox";
import { indexState } from "@checkrein/memory";
import {
  lastFiring,
  oneShotSummary,
  pendingApprovals,
  planUndo,
  readDecisions,
  readReceipts,
  undo,
} from "@checkrein/runtime";
import { cacheLookup } from "@checkrein/workflow-rules";
import { parseVersioned, recoverSabotage } from "@checkrein/workspace";
import { onTestFinished, vi } from "vitest";
import { constantAt, type Sample, type StoredFormat } from "./sample.js";

/** Shortly after the samples of version 1 were made. */
const NOW = Date.UTC(2026, 11, 31, 4, 40);

/** These have no public reader, so each is opened by the parser that the product reads it with. */
const PARSED = {
  "agent-at-work": "done-gate/standing-gate#flagFormat",
  approval: "runtime/session/approvals#grantFormat",
  asked: "runtime/session/asks#askedFormat",
  "campaign-call": "graph-runner/running/journal#callFormat",
  "codex-resync": "adapters-codex/resync#manifestFormat",
  "compaction-flag": "done-gate/reasoning/compaction#flagFormat",
  "config-review": "runtime/config-trust#reviewFormat",
  "confirm-offer": "runtime/session/confirm#timeFormat",
  "expected-call": "runtime/guards/expected-calls#expectationFormat",
  "extension-build": "runtime/extensions/trust#buildFormat",
  "files-written": "runtime/activity/teammates#reportFormat",
  "gate-passes": "done-gate/passes#passesFormat",
  "gate-session": "done-gate/session#stateFormat",
  "guard-verification": "ratchets/guards/verified#format",
  "hint-given": "done-gate/attestation/hints#saidFormat",
  "last-compaction": "done-gate/reasoning/compaction#lastFormat",
  "latest-version": "runtime/briefing/latest-version#latestFormat",
  "lesson-cooldown": "memory/hooks/cooldown#claimFormat",
  "lessons-edited": "memory/hooks/reminder#editedFormat",
  "lessons-reminded": "memory/hooks/reminder#remindedFormat",
  "loop-record": "loop/record#format",
  "loop-terms": "loop/terms#format",
  "migration-seen": "migrate/late-edits#format",
  "nothing-decided": "done-gate/reasoning/statement#format",
  "outcome-tally": "runtime/activity/metric#tallyFormat",
  "pair-verification": "pair-guard/verified#format",
  "pipeline-archive": "workflow-rules/pipelines/archive#archiveFormat",
  "plugin-prompt": "cli/plugin/records#promptFormat",
  "plugin-wiring": "cli/plugin/records#wiredFormat",
  "prd-binding": "workflow-rules/prd/bindings#entryFormat",
  "prd-briefed": "workflow-rules/prd/feature#briefedFormat",
  "reasons-mark": "done-gate/reasoning/window#format",
  "reference-index": "workflow-rules/references/library#indexFormat",
  "response-served": "workflow-rules/responses/serve#servingFormat",
  "secrets-seen": "runtime/secrets#seenFormat",
  "session-file": "runtime/guards/session-files#createdFormat",
  "shared-verdict": "runtime/session/shared-verdicts#entryFormat",
  "sized-file": "workflow-rules/taste/oversized#FORMAT",
  "sub-agent": "runtime/turn#agentFormat",
  "task-refusals": "done-gate/task#refusalsFormat",
  turn: "runtime/turn#turnFormat",
  "waiting-context": "runtime/session/context#waitingFormat",
  "waiver-standing": "done-gate/waivers/trust#standingFormat",
  "wiring-checked": "cli/hook/wiring-check#markFormat",
  "worktrees-visited": "runtime/worktrees#visitedFormat",
};

export function parsedAt(place: string) {
  return async ({ file, read }: Sample) => {
    const format = await constantAt<RecordFormat<object>>(place);
    const lines = read(file).split("\n").filter(Boolean);
    const values = lines.map((line) => parseVersioned(line, format, file));
    return file.endsWith(".jsonl") ? values : values[0];
  };
}

const VOYAGE = { provider: "voyage", model: "voyage-code-3", dimensions: 256 };

async function vectorsIn({ root }: Sample) {
  type Reader = (root: string, embedder: object, purpose: string) => { vectors: Map<string, Float32Array> };
  const { vectors } = (await constantAt<Reader>("memory/embedding/vectors#readVectors"))(root, VOYAGE, "document");
  return [...vectors].map(([hash, vector]) => ({ hash, length: vector.length, start: [...vector.slice(0, 4)] }));
}

export const RECORD_FORMATS: StoredFormat[] = [
  ...Object.entries(PARSED).map(([name, place]) => ({ name, places: [place], open: parsedAt(place) })),
  { name: "last-verdict", places: ["done-gate/last-verdict#format"], open: ({ state }) => readLastVerdict(state) },
  { name: "gate-rows", places: ["done-gate/evidence/witnessed#format"], open: ({ state }) => readGateRows(state) },
  { name: "attestations", places: ["done-gate/attestation/log#format"], open: ({ root }) => readAttestations(root) },
  {
    name: "decision-log",
    places: ["runtime/log/decisions#decisionFormat", "runtime/log/history#salvage"],
    open: ({ state }) => readDecisions(state),
  },
  {
    name: "host-firing",
    places: ["runtime/session/liveness#firingFormat"],
    open: ({ state }) => lastFiring(state, "claude-code"),
  },
  {
    name: "receipt",
    places: ["runtime/activity/receipts#receiptFormat"],
    open: ({ session }) => readReceipts(session)[0],
  },
  {
    name: "outcomes",
    places: ["runtime/activity/outcomes#OUTCOME_VERSION", "runtime/activity/metric#outcomeFormat"],
    open: ({ state }) => oneShotSummary(state, NOW),
  },
  {
    name: "approval-request",
    places: ["runtime/session/approvals#requestFormat"],
    open: ({ state, file, read }) => pendingApprovals(state, JSON.parse(read(file)).askedAt)[0],
  },
  {
    name: "undo-snapshot",
    places: ["runtime/undo/store#snapshotFormat"],
    versioned: /json$/,
    async open({ state, read }) {
      const plan = await planUndo(state, NOW, "2a681fac");
      if (plan) await undo(state, plan, NOW);
      return { command: plan?.snapshot.command, restored: [read("one.txt"), read("two.txt")] };
    },
  },
  {
    name: "sightings",
    places: ["runtime/session/queue#queueUp"],
    async open({ file }) {
      type QueueUp = (folder: string, entry: { at: number }) => { entries: unknown[] };
      const queueUp = await constantAt<QueueUp>("runtime/session/queue#queueUp");
      return queueUp(path.dirname(file), { at: NOW }).entries.slice(0, -1);
    },
  },
  {
    name: "session-evidence",
    places: ["workflow-rules/evidence/log#EvidenceLog"],
    async open({ file }) {
      type Log = new (session: { folder: string }) => { read: () => unknown };
      const EvidenceLog = await constantAt<Log>("workflow-rules/evidence/log#EvidenceLog");
      // An entry's seal covers the folder that it was written in, so that folder must seem to hold it.
      const folder = "/tmp/sample/session";
      const { openSync } = fs;
      const spy = vi
        .spyOn(fs, "openSync")
        .mockImplementation((name, ...rest) => openSync(String(name).startsWith(folder) ? file : name, ...rest));
      onTestFinished(() => {
        spy.mockRestore();
      });
      return new EvidenceLog({ folder }).read();
    },
  },
  { name: "inbox", places: ["inbox/index#itemFormat"], open: ({ root }) => readInbox(root) },
  {
    name: "park",
    places: ["graph-runner/people/parks#format", "migrate/importers/parks#parkMove"],
    open: parsedAt("graph-runner/people/parks#format"),
  },
  {
    name: "campaign-launch",
    places: ["graph-runner/running/journal#launchFormat"],
    open: ({ root, file }) => findLaunch(root, path.basename(path.dirname(file))),
  },
  {
    name: "campaign-run",
    places: ["graph-runner/records/store#runRecordFormat"],
    open({ root }) {
      const { records, unreadable } = readRuns(root);
      return records[0] ?? unreadable;
    },
  },
  {
    name: "response",
    places: ["workflow-rules/responses/store#headerFormat"],
    open({ root }) {
      const call = { tool: "mcp__exa__web_search_exa", input: { query: "zod", numResults: 3 } };
      return cacheLookup(root, call, { ttlMs: Infinity, now: NOW });
    },
  },
  {
    name: "sabotage",
    places: ["workspace/sabotage/journal#VERSION", "workspace/sabotage/journal#readEntry"],
    versioned: /journal/,
    async open({ root, file, read }) {
      const mutant = read("pay.js");
      return {
        mutant,
        recovered: await recoverSabotage({ root, journalFolder: path.dirname(file) }),
        now: read("pay.js"),
      };
    },
  },
  {
    name: "memory-vectors",
    places: ["memory/embedding/vectors#fileFor"],
    open: vectorsIn,
    async ifNewer(sample) {
      fs.renameSync(sample.file, sample.file.replace("vectors-1-", "vectors-2-"));
      return (await vectorsIn(sample)).length === 0;
    },
  },
  {
    name: "memory-index",
    places: ["memory/recall/search-index#INDEX_VERSION"],
    open: ({ root }) => indexState(root),
    async ifNewer({ root, file }) {
      const { decodeIndex, encodeIndex } = await import("../../../../packages/memory/src/recall/search-index.js");
      const index = decodeIndex(fs.readFileSync(file));
      if (typeof index !== "string")
        fs.writeFileSync(file, encodeIndex({ ...index, summary: { ...index.summary, version: 99 } }));
      // With no lessons, having no index is up to date. The sample itself is stale.
      return indexState(root) === "current";
    },
  },
];
