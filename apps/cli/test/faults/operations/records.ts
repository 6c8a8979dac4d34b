import { expect } from "vitest";
import { scratch } from "../../harness.js";
import { ALL_DONE, SWITCH, TASK, assigned, json } from "../../prd-project.js";
import { DECISION, WORK } from "../../work-project.js";
import type { Operation } from "../operation.js";

const LESSONS = ".checkrein/LESSON.md";
const lesson = (number: number) =>
  `- [2026-01-01 10:${String(number).padStart(2, "0")}] Lesson ${"x".repeat(number)}y.\n`;
const aikenFailure = (counterexample: string) =>
  JSON.stringify({
    summary: { failed: 1 },
    modules: [{ name: "vault", tests: [{ title: "fee_bounded", status: "fail", iterations: 1, counterexample }] }],
  });
const pairs = (ids: string[], more: object = {}) => ({
  ".checkrein/pairs.json": json(ids.map((id) => ({ id, source: `a/${id}*`, mirror: `b/${id}*`, ...more }))),
  ...Object.fromEntries(["a/rate.js", "b/rate.js", "a/fee.js", "b/fee.js"].map((file) => [file, "rate = 2\n"])),
});
const PAY = "if (amount > limit) refuse();\n";

export const RECORDS: Operation[] = [
  {
    name: "decide",
    covers: { "work-file/file": /WORK\.md$/, "work-file/decisions": /decisions\/\w+\.jsonl$/ },
    setUp() {
      const deciding = (id: string) => ({
        args: ["decide", "--id", id],
        input: JSON.stringify(DECISION),
        leaves: { "WORK.md": `| ${id} |`, [`.checkrein/decisions/${id}.jsonl`]: "sqlite" },
      });
      return { project: scratch({ files: { "WORK.md": WORK } }), ...deciding("retries"), rival: deciding("queues") };
    },
  },
  {
    name: "decide --none",
    covers: { "done-gate/reasoning/statement": /local\/[\w-]+\.json$/ },
    setUp: () => ({
      project: scratch({ files: { "WORK.md": WORK } }),
      args: ["decide", "--none", "Only a name changed, and nothing was chosen."],
    }),
  },
  {
    name: "memory add",
    covers: { "memory/written/edit": /LESSON\.md$/ },
    setUp() {
      const adding = (text: string) => ({ args: ["memory", "add", text], leaves: { [LESSONS]: text } });
      const project = scratch({ files: { [LESSONS]: `# Lessons\n\n${lesson(1)}` } });
      return { project, ...adding("Seed the clock in tests."), rival: adding("Quote every path in a shell line.") };
    },
  },
  {
    name: "memory curate",
    covers: { "memory/written/edit": /LESSON-archive\.md$/ },
    setUp: () => ({
      project: scratch({ files: { [LESSONS]: Array.from({ length: 55 }, (_, index) => lesson(55 - index)).join("") } }),
      args: ["memory", "curate"],
    }),
  },
  {
    name: "memory build",
    covers: { "memory/recall/cache": /index\.bin$/ },
    setUp() {
      const project = scratch({ files: { [LESSONS]: lesson(1) } });
      const next = () => {
        expect(project.cli("recall", "lesson", "--offline").stdout).toContain("Lesson xy.");
      };
      return { project, args: ["memory", "build", "--offline"], next };
    },
  },
  {
    name: "ratchet baseline --accept",
    covers: { "ratchets/core/record": /proof-baseline\.json$/ },
    setUp() {
      const project = scratch({ files: { "a.ts": "export const a = 1;\n" } });
      project.cli("ratchet", "baseline", "proof");
      project.commit();
      project.write({ "a.ts": "export const a: any = 1;\n" });
      const reason = "The library that we call here has no types at all, and we wrap it.";
      return { project, args: ["ratchet", "baseline", "proof", "--accept", "--reason", reason] };
    },
  },
  {
    name: "ratchet verify",
    covers: { "workspace/sabotage/journal": /pay\.js$/, "ratchets/guards/verified": /local\/guards\/.*\.json$/ },
    setUp() {
      const guard = {
        id: "limit",
        protects: "No payment exceeds the limit.",
        guard: { file: "pay.js", contains: "amount > limit" },
        proof: { file: "proof.sh", test: "over_limit" },
        mutation: { find: "amount > limit", replace: "false" },
        expect: "paid",
        run: "grep -q limit pay.js || { echo paid; false; }",
      };
      const files = { "pay.js": PAY, "proof.sh": "over_limit", ".checkrein/guards.json": json({ guards: [guard] }) };
      const project = scratch({ files });
      const isIntact = () => {
        expect(project.read("pay.js")).toBe(PAY);
      };
      return { project, args: ["ratchet", "verify", "guards"], stages: /pay\.js/, finally: isIntact };
    },
  },
  {
    name: "pairs ack",
    covers: { "pair-guard/acks": /pair-acks\.json$/ },
    setUp() {
      const project = scratch({ files: pairs(["rate", "fee"]) });
      project.write({ "a/rate.js": "rate = 2 // Per cent.\n", "a/fee.js": "rate = 2 // Cents.\n" });
      const acking = (id: string) => ({
        args: [
          "pairs",
          "ack",
          id,
          "--why",
          "I read the other side from top to bottom, and only a comment changed here.",
        ],
        leaves: { ".checkrein/pair-acks.json": `"${id}"` },
      });
      return { project, ...acking("rate"), rival: acking("fee") };
    },
  },
  {
    name: "pairs verify",
    covers: { "pair-guard/verified": /local\/pairs\/.*\.json$/, "pair-guard/mutant-build": /mutant/ },
    setUp() {
      const bite = { file: "b/rate.js", find: "2", replace: "3", compile: "true" };
      const project = scratch({ files: pairs(["rate"], { parity: "cmp a/rate.js b/rate.js", bite }) });
      return { project, args: ["pairs", "verify", "rate"], stages: /b\/rate\.js/ };
    },
  },
  {
    name: "cex ingest",
    covers: {
      "ratchets/cex/ledger": /cex\.jsonl$/,
      "ratchets/cex/ingest": /cex\/cex_\w+\.json$/,
    },
    setUp() {
      const ingesting = (input: string) => ({
        args: ["cex", "ingest", "--tool", "aiken", "--exit", "1", "--from", `${input}.txt`],
        leaves: { ".checkrein/cex.jsonl": `"input":"${input}"` },
      });
      const project = scratch({ files: { "one.txt": aikenFailure("one"), "two.txt": aikenFailure("two") } });
      return { project, ...ingesting("one"), rival: ingesting("two") };
    },
  },
  {
    name: "cex sweep",
    covers: { "ratchets/cex/fuzz-manifest": /fuzz\.json$/ },
    setUp: () => ({
      project: scratch({
        files: {
          ".checkrein/fuzz.json": '{\n  // Nightly.\n  "tool": "aiken", "command": "true {seed}", "seeds": 1\n}\n',
        },
      }),
      args: ["cex", "sweep"],
      leaves: { ".checkrein/fuzz.json": "// Nightly." },
    }),
  },
  {
    name: "prd validate",
    covers: { "workflow-rules/prd/validate": /auth-prd\.json$/ },
    setUp: () => ({
      project: scratch({ files: { "checkrein.config.json": json(SWITCH), ...assigned(), ...ALL_DONE } }),
      args: ["prd", "validate", "auth"],
      leaves: { [TASK]: "validated" },
    }),
  },
];
