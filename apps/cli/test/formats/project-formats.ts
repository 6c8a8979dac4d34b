// What is committed with a project.
import fs from "node:fs";
import { parseConfig } from "@checkrein/contracts/config";
import type { Ratchet } from "@checkrein/contracts";
import { addWaivers, inspectProject } from "@checkrein/done-gate";
import { compileCampaign } from "@checkrein/graph-compiler";
import { readLedger as readEffects } from "@checkrein/graph-runner";
import { parseRecurrenceChecks, readFiledLessons, readWrittenLessons } from "@checkrein/memory";
import { parseAcks, readPairs } from "@checkrein/pair-guard";
import { parseAllowlist } from "@checkrein/prompt-audit";
import { checkRatchet, proofRatchet, ratchetContext, readLedger, seamsRatchet, specRatchet } from "@checkrein/ratchets";
import { loadConfig, loadSecrets } from "@checkrein/runtime";
import { readDecisionHistory, readWorkFile } from "@checkrein/work-file";
import { readPrdStatus } from "@checkrein/workflow-rules";
import { BIN } from "../harness.js";
import { constantAt, type Sample, type StoredFormat } from "./sample.js";

const [READER, WRITER] = ["ratchets/core/files#firstVersion", "ratchets/core/files#formatBaseline"];

/** A bare list is format 1. */
const asNewerObject = (text: string) => `{ "version": 2, "entries": ${text} }`;

/** A file that a ratchet reads whole. */
function ratchetFile(name: string, place: string, ...more: string[]): StoredFormat {
  type File = { read: (context: { root: string }) => unknown };
  return {
    name,
    places: [place, READER, ...more],
    async open({ root }) {
      const file = await constantAt<File | (() => File)>(place);
      return (typeof file === "function" ? file() : file).read({ root });
    },
  };
}

/** It must still cover the code that it was taken from, or an upgrade would turn a project red. */
function baselineOf(ratchet: Ratchet, place: string): StoredFormat {
  return {
    name: `${ratchet.name}-baseline`,
    places: [place, READER, WRITER],
    versioned: /baseline/,
    needsGit: true,
    open: ({ root, env }) =>
      inspectProject({ cwd: root, env, config: parseConfig(undefined) }, async (change, project) => {
        const context = ratchetContext(change, project);
        const { result, findings } = await checkRatchet(ratchet, context);
        const { found } = await ratchet.scan(context);
        return { result, findings, found: found.map(({ category, file }) => ({ category, file })) };
      }),
  };
}

function cardanoManifest(name: string, folder: string): StoredFormat {
  type Reader = (root: string) => unknown;
  return {
    name,
    places: ["ratchets-cardano/manifest#commonFields"],
    open: async ({ root }) => (await constantAt<Reader>(`ratchets-cardano/${folder}/manifest#readManifest`))(root),
    raise: (text) => JSON.stringify({ ...JSON.parse(text), version: 2 }),
  };
}

/** An old launcher, committed by a teammate, starts today's checkrein. A newer one is not written over. */
function launched({ file, root, write, run, cli, read }: Sample, args: string[], input: object) {
  if (!read(file).includes("format 1")) return cli("init", "claude-code", "--resident", "--yes").stderr;
  write({ "../home/.local/state/checkrein/installs-v1.txt": `${BIN}\n` });
  return JSON.parse(
    run("node", [file, ...args], { input: `${JSON.stringify(input)}\n`, env: { CLAUDE_PROJECT_DIR: root } }).stdout,
  );
}

export const PROJECT_FORMATS: StoredFormat[] = [
  {
    name: "config",
    places: [
      "contracts/config-schema#configSchema",
      "contracts/config-meanings#MEANINGS",
      "cli/setup/plan-init#configText",
    ],
    open: ({ root }) => loadConfig(root),
  },
  {
    name: "setup",
    places: ["cli/setup/receipt#receiptSchema", "cli/setup/receipt#readReceipt"],
    versioned: /setup/,
    open: async ({ root }) => (await import("../../src/setup/receipt.js")).readReceipt(root),
  },
  {
    name: "launcher",
    places: ["cli/setup/launcher#LAUNCHER", "cli/setup/launcher#INSTALLS_FILE"],
    needsGit: true,
    open(sample) {
      const call = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "git push --force" } };
      const reply = launched(sample, ["claude-code"], { session_id: "one", cwd: sample.root, ...call });
      return reply.hookSpecificOutput?.permissionDecision ?? reply;
    },
  },
  {
    name: "resident-launcher",
    places: ["cli/setup/resident-launcher#RESIDENT_LAUNCHER"],
    needsGit: true,
    open(sample) {
      const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "host", version: "1" } };
      const reply = launched(sample, [], { jsonrpc: "2.0", id: 1, method: "initialize", params });
      return reply.result?.serverInfo.name ?? reply;
    },
  },
  {
    name: "waivers",
    places: ["done-gate/waivers/file#fileSchema", "done-gate/waivers/file#addWaivers"],
    open: ({ file, read }) => JSON.parse(addWaivers(read(file), [])),
  },
  { name: "secrets", places: [], open: ({ root }) => loadSecrets(root), raise: asNewerObject },
  {
    name: "pairs",
    places: ["pair-guard/schema#manifestSchema"],
    open({ root, write }) {
      write({ "b/run.sh": "" });
      return readPairs(root);
    },
    raise: (text) => `{ "version": 2, "pairs": ${text} }`,
  },
  { name: "pair-acks", places: [], open: ({ file, read }) => parseAcks(read(file)), raise: asNewerObject },
  {
    name: "work-file",
    places: ["work-file/file#FORMAT_VERSION"],
    open: ({ root }) => readWorkFile(root),
    raise: (text) => `<!-- checkrein work, format 2 -->\n${text}`,
  },
  {
    name: "campaign",
    places: ["graph-compiler/ir/schema#build", "graph-compiler/planning#toPlan"],
    open({ file, read }) {
      const { plan, diagnostics } = compileCampaign(read(file), { checks: [{ name: "test", run: "true" }] });
      return plan ? { campaign: plan.campaign, nodes: plan.nodes.map(({ id, kind }) => ({ id, kind })) } : diagnostics;
    },
  },
  {
    name: "decision",
    places: ["work-file/decisions#format", "memory/recall/records#readRecords"],
    open: ({ root }) => readDecisionHistory(root, "where-do-the-pending-retries-live-betwee"),
  },
  {
    name: "once-only-ledger",
    places: ["graph-runner/people/ledger#format", "migrate/merging/lines#linesMove"],
    needsGit: true,
    open: ({ root }) => readEffects(root),
  },
  {
    name: "lessons",
    places: ["memory/written/parse#VERSION_MARK"],
    open: ({ root }) => readWrittenLessons(root),
    raise: (text) => `<!-- checkrein lessons, format 2 -->\n${text}`,
  },
  {
    name: "filed-lessons",
    places: ["memory/filed/store#ROW_VERSION", "memory/filed/runs#format"],
    versioned: /filed/,
    open: ({ root }) => readFiledLessons(root),
  },
  {
    name: "recurrence",
    places: ["memory/recurrence/manifest#manifestSchema"],
    open: ({ file, read }) => parseRecurrenceChecks(read(file)),
    raise: (text) => text.replace("{", '{"version":2,'),
  },
  {
    name: "counterexamples",
    places: [
      ...["ledger#rowSchema", "ledger#appendRows", "ingest#record", "ingest#rowOf"].map(
        (place) => `ratchets/cex/${place}`,
      ),
      "migrate/importers/counterexamples#proverOutput",
      READER,
    ],
    versioned: /jsonl/,
    open: ({ root }) => [...readLedger(root).values()],
  },
  {
    name: "prompt-allowlist",
    places: ["prompt-audit/allowlist#allowlistSchema"],
    open: ({ file, read }) => parseAllowlist(read(file)),
  },
  {
    name: "scenario",
    places: ["cli/simulate/scenario#scenarioSchema"],
    open: async ({ file }) => (await import("../../src/simulate/scenario.js")).loadScenarios([file])[0],
  },
  {
    name: "prd",
    places: ["workflow-rules/prd/files#FORMAT_VERSION"],
    open: ({ root }) => readPrdStatus(`${root}/.prd`),
    raise: (text) => text.replace("{", '{ "$version": 2,'),
  },
  baselineOf(proofRatchet, "ratchets/occurrences/baseline#occurrenceBaseline"),
  baselineOf(seamsRatchet, "ratchets/occurrences/baseline#occurrenceBaseline"),
  baselineOf(specRatchet, "ratchets/spec/baseline#specBaseline"),
  ratchetFile("tests-baseline", "ratchets/tests/index#stored", WRITER),
  ratchetFile("axioms-baseline", "ratchets/axioms/baseline#axiomsBaseline", WRITER),
  ratchetFile("guards-baseline", "ratchets/guards/files#BASELINE", WRITER),
  ratchetFile("metrics-baseline", "ratchets/metrics/files#BASELINE", WRITER),
  ratchetFile("mutation-baseline", "ratchets/mutation/files#RECORD", WRITER),
  { ...ratchetFile("guards", "ratchets/guards/files#MANIFEST"), raise: (text) => text.replace("{", '{"version":2,') },
  ratchetFile("metrics", "ratchets/metrics/files#MANIFEST"),
  ratchetFile("mutation", "ratchets/mutation/files#MANIFEST"),
  ratchetFile("fuzz", "ratchets/cex/fuzz-manifest#FUZZ"),
  ratchetFile("attacks", "ratchets/attacks/manifest#typed", "ratchets/attacks/index#attacksRatchet"),
  {
    name: "acceptance",
    places: ["ratchets/core/acceptances#newAcceptances", READER, WRITER],
    async open({ carriers: [path = ""], file }) {
      const read = await constantAt<(context: object, ratchet: string) => unknown[]>(
        "ratchets/core/acceptances#newAcceptances",
      );
      return read({ change: { files: [{ path, kind: "added", after: fs.readFileSync(file, "utf8") }] } }, "proof")[0];
    },
  },
  cardanoManifest("budget", "budget"),
  cardanoManifest("blueprint", "conformance"),
];
