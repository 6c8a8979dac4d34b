// Projects as fluxpoint, before and after 1.0, and fusengine leave them.
import { createHash } from "node:crypto";
import { ANSWERS, node } from "./graph-project.js";

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const lines = (...rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export const STATE = ".claude/fluxpoint";
export const CEX_ID = `cex_${createHash("sha256").update("fastcheck|fee|bounded|[180]").digest("hex").slice(0, 12)}`;
const WHEN = "2026-03-02T09:20:00Z";

const HARNESS = `#!/usr/bin/env bash
echo "base $FPL_DIFF_BASE"
! grep -q bad value.js
`;

const parked = (id: string) =>
  node(id, {
    actor: "human",
    contract: "VerdictV1",
    release: { instructions: `Do the ${id} step.`, whyNotAgent: "It needs key material.", proofContract: "VerdictV1" },
  });

const CAMPAIGN = `\`\`\`json graph-ir
${json({
  version: 1,
  campaign: "Pay out",
  requiredArgs: ["confirm"],
  budget: { maxNodes: 20, cacheTtl: "1h" },
  nodes: [
    parked("sign"),
    parked("countersign"),
    node("plan"),
    node("guard", {
      independent: true,
      verifies: "plan",
      contract: "ExecutionV1",
      verify: "prove:harness",
      haltWhen: "exit != 0",
    }),
    node("pay", { irreversible: true, contract: "SliceV1" }),
  ],
})}\`\`\``;

const EFFECT = {
  key: "Pay out|pay|1a2b3c4d",
  campaign: "Pay out",
  node: "pay",
  runId: "wf_1",
  when: WHEN,
  evidence: "0xabc",
  result: { txHash: "0xabc" },
};

const lesson = (runId: string) => ({
  tag: "review",
  dedupeKey: "src/fee.ts|3",
  claim: "The fee rounds down for refunds.",
  status: "surviving",
  node: "find",
  provenance: { runId },
  establishedWhen: WHEN,
});

const run = (runId: string) =>
  json({
    runId,
    when: WHEN,
    executor: "workflow",
    outcome: "COMPLETE",
    nodesOk: 2,
    nodesDead: 0,
    nodesSkipped: 0,
    findings: 1,
    harnessExit: "0",
    redTeam: "SHIP",
    proofAudit: "n/a",
    attestation: null,
    summary: {
      campaign: "Pay out",
      spent: null,
      provenance: [{ node: "plan", status: "OK", detail: null }],
      decisions: { store: ANSWERS.DecisionV1 },
    },
  });

const cex = {
  cexId: CEX_ID,
  dedupeKey: "fastcheck|fee|bounded|[180]",
  tool: "fastcheck",
  input: "[180]",
  containment: "[180]",
  status: "open",
  team: "payments",
};

const DECISIONS = `| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |
|---|---|---|---|---|---|`;

export const FLUXPOINT: Record<string, string> = {
  ".gitignore": `${STATE}/\n.claude/workflows/\n`,
  ".claude/settings.json": json({
    enabledPlugins: { "fluxpoint@fluxpoint": true, "other@market": true },
    env: { FPL_MAX_BLOCKS: "2", FPL_DISTILL: "0", FPL_COMPACT_BLOCK: "0", FPL_KANI_ARGS: "-j" },
  }),
  ".claude/workflows/pay.graph.js": "export const meta = {};\n",
  "scripts/harness.sh": HARNESS,
  "value.js": "good\n",
  "src/fee.ts": "export const fee = (amount: any): number => amount;\n",
  "src/bank.dfy": "method Withdraw(n: int)\n  requires n > 0\n{}\n",
  "src/fee.test.ts": `import { expect, it, vi } from "vitest";
vi.mock("./rates.js");
it("${CEX_ID}", () => {
  expect(bounded(180)).toBe(true);
});
it("refuses a negative fee", () => {
  expect(() => check(-1)).toThrow();
});
`,
  "src/check.ts": "export function check(fee: number) {\n  if (fee < 0) throw new Error();\n}\n",
  "schema.sql": "create table fee;\n",
  "types.txt": "fee\n",
  "WORK.md": `# WORK: Pay out\n\nSTATUS: READY\nMODE: graph\n\n## Campaign\n\n${CAMPAIGN}\n\n## Decisions\n\n${DECISIONS}\n
## Evidence\n\n| When (UTC) | Source | Outcome | Claim | Proof |\n|---|---|---|---|---|\n`,
  ".fluxpoint-gates.json": json({ version: 1, gates: { harness: "scripts/harness.sh --full", slow: "exit 3" } }),
  ".fluxpoint-secrets.json": json([{ id: "deploy-key", paths: ["keys/*.skey"], why: "signs releases" }]),
  ".fluxpoint-pairs.json": json([{ id: "fee-schema", source: "schema.sql", mirror: "types.txt" }]),
  ".fluxpoint-pair-acks.json": json([
    {
      pair: "fee-schema",
      source_sha: createHash("sha256").update("10:schema.sql8:-- read\n").digest("hex"),
      why: "Only a comment changed, and types.txt lists the tables, which are the same.",
    },
  ]),
  ".fluxpoint-recurrence.json": json({ checks: [{ identity: "review|src/fee.ts|3", command: "test -f value.js" }] }),
  ".fluxpoint-prompt-audit.json": json({ allow: [{ path: "AGENTS.md", rule: "booster", text: "NEVER" }] }),
  ".fluxpoint-attacks.json": json({ version: 1, classes: [{ id: "attack_datum_hijack" }] }),
  ".fluxpoint-budget.json": json({ maxScriptBytes: 9000 }),
  ".fluxpoint-blueprint.json": json({ corpora: [] }),
  ".fluxpoint-mutation.json": json({ version: 1, tool: "stryker" }),
  ".fluxpoint-metrics.json": json({ version: 1, metrics: [{ name: "size", command: "echo 1", direction: "down" }] }),
  ".fluxpoint-fuzz.json": json({ version: 1, tool: "proptest" }),
  ".fluxpoint-guards.json": json({
    guards: [
      {
        id: "no-negative-fee",
        protects: "A negative fee pays the customer.",
        guard: { file: "src/check.ts", contains: "fee < 0" },
        proof: { file: "src/fee.test.ts", test: "refuses a negative fee" },
        mutation: { find: "fee < 0", replace: "false" },
      },
    ],
  }),
  ".fluxpoint-guards-baseline.json": json({ count: 1, ids: ["no-negative-fee"] }),
  ".fluxpoint-proof-baseline.json": json({
    version: 1,
    counts: { "ts.any": 1, "ts.non_null": 0, "frame.copy": 2 },
    spec: { obligations: { "dafny:src/bank.dfy:Withdraw": { tool: "dafny", statementSha: "0".repeat(16) } } },
    seams: { first_party: 1, third_party: 0 },
    mutation: {
      tool: "stryker",
      toolVersion: "8.0.0",
      score: 0.75,
      killed: 3,
      survived: 1,
      scored: 4,
      unviable: 0,
      timeout: 0,
      survivors: [{ file: "src/fee.ts", line: 1, what: "amount" }],
      headSha: "4be01c7",
      when: WHEN,
    },
  }),
  ".fluxpoint-cex.jsonl": lines(cex, { ...cex, status: "pinned", pin: { file: "src/fee.test.ts", testName: CEX_ID } }),
  [`.fluxpoint-cex/${CEX_ID}.json`]: json({ row: cex, raw: "Counterexample: [180]" }),
  ".fluxpoint-hygiene-ignore": "scratch/**\n",
  [`${STATE}/irreversible.jsonl`]: lines(EFFECT),
  [`${STATE}/memory.jsonl`]: lines(lesson("wf_1"), lesson("wf_2")),
  [`${STATE}/runs/wf_1.json`]: run("wf_1"),
  [`${STATE}/runs/wf_2.json`]: run("wf_2"),
  [`${STATE}/releases/pay-out/sign.json`]: json({
    campaign: "Pay out",
    node: "sign",
    contract: "VerdictV1",
    by: "ada",
    when: WHEN,
    proof: ANSWERS.VerdictV1,
  }),
  [`${STATE}/waits/countersign.json`]: json({
    node: "countersign",
    check: "test -f value.js",
    everyMinutes: 5,
    deadline: null,
    campaign: "Pay out",
    runId: "wf_2",
    lastChecked: 0,
  }),
  [`${STATE}/inbox.jsonl`]: lines(
    ...[
      ["sign", false],
      ["countersign", false],
      ["sign", true],
    ].map(([id, resolved]) => ({
      id: `blocked:Pay out:${String(id)}`,
      kind: "blocked",
      node: id,
      campaign: "Pay out",
      detail: "Sign it.",
      when: WHEN,
      resolved,
    })),
  ),
  [`${STATE}/attest.jsonl`]: lines({
    attestId: "att_0123456789ab",
    gate: "slow",
    command: "exit 3",
    commandSha: "ab",
    exit: 3,
    logSha256: "cd",
    headSha: "4be01c7",
    when: WHEN,
    sessionId: "s1",
    agent: null,
  }),
  [`${STATE}/last-harness`]: `FAIL ${WHEN}\n`,
  [`${STATE}/logs/1.jsonl`]: "{}\n",
  [`${STATE}/0b1f6c2e-7a3d-4c5e-9f10-123456789abc.dirty`]: "",
};

export const EARLY_FLUXPOINT: Record<string, string> = {
  ".gitignore": ".claude/fluxpoint-*/\n",
  ".claude/settings.json": json({
    enabledPlugins: { "fluxpoint-loop@fluxpoint": true, "fluxpoint-graph@fluxpoint": true },
  }),
  "scripts/harness.sh": HARNESS,
  "value.js": "good\n",
  "LOOP_PROMPT.md": "Read LOOP.md, and do one slice.\n",
  "LOOP.md": `# LOOP: Round fees up

STATUS: ACTIVE
OWNER: payments

## Definition of Done

- [x] Fees round up — proof: npm test
- [ ] Refunds do too

## Plan

- [ ] Refunds
  with their own tests
- [~] Rates — blockedOn: finance

## Risks we accept

Old invoices stay as they are.

## Evidence

| When | Claim | Proof |
|---|---|---|
| 2026-03-03 10:00 | Fees round up${", and so on".repeat(20)} | npm test \\| tail |
| 2026-03-01 10:00 | It builds | tsc |
| 2026-03-01 10:00 | It builds | tsc |

## Notes for the next iteration

Start with refunds.
`,
  "GRAPH.md": `# GRAPH: Pay out

STATUS: READY

## Work graph

${CAMPAIGN}

## Evidence

| When (UTC) | runId | Outcome | Nodes OK/dead | Findings | Harness | Red-team |
|---|---|---|---|---|---|---|
| 2026-03-02 09:20 | wf_1 | COMPLETE | 5/0 | 2 | 0 | SHIP |

## Notes for the next run

Ask Ada first.
`,
  ".claude/fluxpoint-loop/last-harness": `PASS ${WHEN}\n`,
  ".claude/fluxpoint-loop/STOP": "",
  ".claude/fluxpoint-graph/runs/wf_1.json": json({ runId: "wf_1", when: "2026-03-02 09:20", outcome: "COMPLETE" }),
  ".claude/fluxpoint-graph/irreversible.jsonl": lines(EFFECT),
};

export const CANARY = "canary-7f3a9c";

const fuseHook = { type: "command", command: "npx -y @fusengine/harness@0.1.90 hook claude-code" };

export const FUSENGINE: Record<string, string> = {
  ".gitignore": ".env\n.harness/cache/\n",
  ".env": `\uFEFFexport FUSE_SOLID_MAX_LINES="150" # ours\r\nAPI_KEY=${CANARY}\r\n# FUSE_PRD=1\r\nFUSE_ENFORCE_TTL_SEC='300'\r\n`,
  ".claude/settings.json": json({
    hooks: {
      PreToolUse: [{ matcher: "Bash", hooks: [fuseHook] }],
      Notification: [{ hooks: [fuseHook, { type: "command", command: "notify-send done" }] }],
    },
  }),
  ".harness/cache/a.md": "A page.\n",
  ".harness/memory/LESSON.md": "- [2026-02-11] The date tests assume UTC → run them with TZ=UTC\n",
  "MEMORY/LESSON.md": `# What we learned

- [2026-03-04 09:15] Edited an applied migration → add a new migration instead
  [TRIGGERS tool:NotebookEdit keyword:prisma]
`,
  "MEMORY/LESSON-archive.md": "<!-- archived 2026-01-05 -->\n- [2025-01-01] The cache went stale → clear it\n",
  "MEMORY/state.json": "{}\n",
};
