import fs from "node:fs";
import path from "node:path";
import { readInbox } from "@checkrein/inbox";
import { parseLessons, readFiledLessons } from "@checkrein/memory";
import { createScratch } from "@checkrein/testkit";
import { parseWorkFile } from "@checkrein/work-file";
import { describe, expect, it, onTestFinished } from "vitest";
import { applyMigration, finalizeMigration, planMigration, type MigrationReport } from "../src/index.js";

const CONFIG = "checkrein.config.json";
const STATE = ".claude/fluxpoint";
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const unsettled = ({ moves }: MigrationReport) => moves.flatMap(({ lacking }) => lacking);

function old(files: Record<string, string>, variables: Record<string, string> = {}) {
  const project = createScratch({ files });
  onTestFinished(() => {
    project.remove();
  });
  const hosts = [
    { id: "one", folder: ".claude", userFolder: path.join(project.home, ".claude") },
    { id: "two", folder: ".codex" },
  ];
  const options = { cwd: project.root, env: Object.assign(project.env, variables), hosts, wiring: () => [] };
  return {
    ...project,
    plan: () => planMigration(options),
    apply: () => applyMigration(options),
    finalize: () => finalizeMigration(options),
    json: (file: string) => JSON.parse(project.read(file)),
  };
}

const campaign = (name: string) => `\`\`\`json graph-ir\n{ "campaign": "${name}" }\n\`\`\`\n`;
const LOOP = `# LOOP: Round up
STATUS: ACTIVE
OWNER: payments

## Plan
- [ ] Refunds
  with tests

## 风险
Old invoices stay.

\`\`\`md
## Evidence
| When | Claim | Proof |
|---|---|---|
| an example | of | a row |
\`\`\`

## Evidence
| When | Claim | Proof |
|---|---|---|
| 2026-03-03 10:00 | ${"long ".repeat(50)}claim | a \\| b |
| 2026-03-01 10:00 | twice | tsc |
| 2026-03-01 10:00 | twice | tsc |
`;
const GRAPH = `# GRAPH: Pay out
STATUS: DESIGN

## Work graph
First find, then fix.

## Evidence
| When (UTC) | runId | Outcome | Nodes OK/dead | Findings | Harness | Red-team |
|---|---|---|---|---|---|---|
| 2026-03-02 09:20 | wf_1 | COMPLETE | 5/0 | 2 | 0 | SHIP |
`;

describe("work files", () => {
  it("become one, with every section and every row whole, and no invented campaign", async () => {
    const project = old({ "LOOP.md": `\uFEFF${LOOP.replaceAll("\n", "\r\n")}`, "GRAPH.md": GRAPH });
    expect(unsettled(await project.apply())).toEqual([]);
    const text = project.read("WORK.md");
    expect(parseWorkFile(text)).toMatchObject({
      goal: "Round up",
      status: "DESIGN",
      mode: "both",
      fields: { OWNER: "payments" },
      campaign: undefined,
      problems: [],
      evidence: [
        { source: "loop", outcome: "—", claim: `${"long ".repeat(50)}claim`, proof: "a | b" },
        {
          source: "wf_1",
          outcome: "COMPLETE",
          claim: "nodes OK/dead 5/0; findings 2",
          proof: "harness 0; red-team SHIP",
        },
        { claim: "twice" },
        { claim: "twice" },
      ],
    });
    expect(text).toMatch(/Pay out[^]*## 风险\s+Old invoices stay[^]*an example[^]*<!-- MIGRATION:.*\s+First find/);
    expect(project.finalize().deleted).toEqual(["GRAPH.md", "LOOP.md"]);
  });

  it.each([
    ["one of two equal rows", "| 2026-03-01 10:00 | loop | — | twice | tsc |\n", /the row on line 24/],
    ["a section", "## 风险\n", /line 9/],
    ["part of an item", "  with tests\n", /line 6/],
  ])("stay while the result lacks %s", async (_, part, named) => {
    const project = old({ "LOOP.md": LOOP, ".fluxpoint-budget.json": "{}" });
    await project.apply();
    project.write({ "WORK.md": project.read("WORK.md").replace(part, "") });
    const report = project.finalize();
    expect([report.deleted, unsettled(report)[0]]).toEqual([[], expect.stringMatching(named)]);
    await project.apply();
    expect(project.finalize().deleted).toContain("LOOP.md");
  });

  it("still count after a box is ticked", async () => {
    const project = old({ "LOOP.md": LOOP });
    await project.apply();
    project.write({ "WORK.md": project.read("WORK.md").replace("- [ ]", "- [x]").replace("ACTIVE", "DONE") });
    expect([(await project.apply()).written, project.finalize().deleted]).toEqual([[], ["LOOP.md"]]);
  });

  it("stay while a box is ticked only in the old file", async () => {
    const project = old({ "LOOP.md": LOOP });
    await project.apply();
    project.write({ "LOOP.md": LOOP.replace("- [ ]", "- [x]") });
    expect(unsettled(project.finalize())).toEqual([expect.stringContaining("the tick on line 6")]);
    expect(await project.apply()).toMatchObject({
      written: [],
      moves: expect.arrayContaining([expect.objectContaining({ status: "conflict" })]),
    });
    project.write({ "WORK.md": project.read("WORK.md").replace("- [ ]", "- [x]") });
    expect(project.finalize().deleted).toEqual(["LOOP.md"]);
  });

  it("stay while a box that was opened again in the old file is ticked in the new", async () => {
    const project = old({ "LOOP.md": LOOP.replace("- [ ]", "- [x]") });
    await project.apply();
    project.write({ "LOOP.md": LOOP });
    await project.apply();
    expect(unsettled(project.finalize())).toEqual([expect.stringContaining("the reopened box on line 6")]);
    project.write({ "WORK.md": project.read("WORK.md").replace("- [x]", "- [ ]") });
    expect(project.finalize().deleted).toEqual(["LOOP.md"]);
  });

  it("join a WORK.md that is there, and a second campaign gets a file of its own", async () => {
    const ours = `# WORK: Ours\n\nSTATUS: READY\n\n## Plan\n\n- [x] Fees\n\n## Campaign\n\n${campaign("Ours")}`;
    const project = old({
      "WORK.md": ours.replaceAll("\n", "\r\n"),
      "LOOP.md": LOOP,
      "GRAPH.md": `${GRAPH}\n${campaign("Theirs")}`,
    });
    expect(unsettled(await project.apply())).toEqual([]);
    expect(project.read("WORK.md")).not.toMatch(/[^\r]\n/);
    const [work, graph] = ["WORK.md", "WORK.graph.md"].map((name) => parseWorkFile(project.read(name)));
    expect(work).toMatchObject({
      goal: "Ours",
      problems: [],
      plan: [{ text: "Fees" }, { text: "Refunds with tests" }],
    });
    expect([work?.campaign?.text, graph?.campaign?.text]).toEqual([
      expect.stringMatching("Ours"),
      expect.stringMatching("Theirs"),
    ]);
  });

  it("get today's columns in place", async () => {
    const project = old({ "WORK.md": LOOP, ".fluxpoint-budget.json": "{}" });
    await project.apply();
    project.finalize();
    expect(parseWorkFile(project.read("WORK.md"))).toMatchObject({ problems: [], evidence: { length: 3 } });
  });
});

describe("a project that has checkrein's files already", () => {
  const pair = (id: string, mirror = "b") => ({ id, source: "a", mirror });

  it("keeps its entries, comments and settings, and gains the old ones", async () => {
    const project = old(
      {
        [CONFIG]:
          '{\n  // ours\n  "extends": ["apex"],\n  "checks": { "unit": "npm test" },\n  "stop": { "maxBlocks": 5 }\n}\n',
        ".checkrein/pairs.json": json({ pairs: [pair("ours"), pair("both")] }),
        ".checkrein/secrets.json": json([{ id: "key", paths: "a" }]),
        ".checkrein/attacks.json": json({ taxonomies: [{ language: "aiken", classes: [{ id: "ours" }] }] }),
        ".checkrein/LESSON.md": "# Ours\n\n- Our lesson\n- [2026-01-01] Shared",
        ".fluxpoint-pairs.json": json([pair("both"), pair("theirs")]),
        ".fluxpoint-secrets.json": json([{ id: "key", paths: "b" }]),
        ".fluxpoint-attacks.json": json({ classes: [{ id: "theirs" }] }),
        ".fluxpoint-gates.json": json({ version: 1, gates: { unit: "pnpm test" } }),
        "MEMORY/LESSON.md":
          "Read these first.\n\n- [2026-01-01] Shared\n- Their lesson [TRIGGERS tool:Edit path:db/**]\n",
      },
      { FPL_MAX_BLOCKS: "2" },
    );
    const report = await project.apply();
    expect(unsettled(report)).toEqual([]);
    expect(report.omissions).toMatchObject([{ from: "FPL_MAX_BLOCKS in the environment" }]);
    expect(JSON.parse(project.read(CONFIG).replace("// ours", '"comment": 1,'))).toEqual({
      comment: 1,
      extends: ["apex", "strict"],
      checks: { unit: "npm test", "unit-fluxpoint": { run: "pnpm test", when: "ci" } },
      stop: { maxBlocks: 5, insist: true },
    });
    expect(project.json(".checkrein/pairs.json").pairs).toEqual(["ours", "both", "theirs"].map((id) => pair(id)));
    expect(project.json(".checkrein/secrets.json")).toMatchObject([{ paths: "a" }, { paths: "b" }]);
    expect(project.json(".checkrein/attacks.json").taxonomies).toMatchObject([
      { classes: [{ id: "ours" }, { id: "theirs" }] },
    ]);
    expect(project.read(".checkrein/LESSON.md")).toContain("Read these first.");
    expect(parseLessons(project.read(".checkrein/LESSON.md"))).toMatchObject({
      problems: [],
      lessons: [{ text: "Our lesson" }, { text: "Shared" }, { text: "Their lesson", triggers: { match: "any" } }],
    });
    expect((await project.apply()).written).toEqual([]);
  });

  it("adds to hygiene's lists, but never exceptions alone, which would exempt all else", async () => {
    const project = old({
      [CONFIG]: json({ hygiene: { allow: ["ours", "both"] } }),
      ".fluxpoint-hygiene-allow": "both\n",
      ".fluxpoint-hygiene-ignore": "!keep.js\n",
    });
    await project.apply();
    project.write({ ".fluxpoint-hygiene-allow": "both\nlater\n" });
    expect(unsettled(project.finalize())).toEqual(['"later" in hygiene.allow']);
    await project.apply();
    expect(project.json(CONFIG).hygiene).toEqual({ allow: ["ours", "both", "later"] });
  });

  it("keeps both files where they disagree", async () => {
    const project = old({
      ".checkrein/pairs.json": json([pair("p")]),
      ".fluxpoint-pairs.json": json([pair("p", "c")]),
    });
    expect((await project.apply()).moves.at(-1)).toMatchObject({
      status: "conflict",
      lacking: ['the old value of "p.mirror"'],
    });
    expect([project.finalize().deleted, project.json(".checkrein/pairs.json")]).toEqual([[], [pair("p")]]);
  });

  it("keeps its own later rows in force, and takes in what the old tool added since", async () => {
    const row = (node: string, resolved: boolean) =>
      `${JSON.stringify({ id: `budget-exhausted:c:${node}`, kind: "budget-exhausted", campaign: "c", node, detail: "", when: "2026-03-02T09:20:00.000Z", resolved })}\n`;
    const project = old({ [`${STATE}/inbox.jsonl`]: row("a", false) + row("b", false) });
    await project.apply();
    fs.appendFileSync(
      path.join(project.root, ".checkrein/local/inbox.jsonl"),
      row("a", true).replace("{", '{"version":1,'),
    );
    fs.appendFileSync(path.join(project.root, STATE, "inbox.jsonl"), row("b", true));
    expect(unsettled(project.finalize())).toEqual(["the inbox row on line 3"]);
    await project.apply();
    expect(readInbox(project.root)).toMatchObject({ open: [], resolved: { length: 2 }, damagedLines: [] });
  });
});

describe("a corrupt file", () => {
  it.each([
    [".fluxpoint-secrets.json", '[\n{ "id": "key", "path": "a" }]', 2],
    [".fluxpoint-pairs.json", '[\n\n{ "id": "p" ', 3],
    [".fluxpoint-gates.json", '{ "gates": {\n"unit": 1 } }', 2],
    [".fluxpoint-guards.json", '{\n"guards": 1 }', 2],
    [".fluxpoint-mutation.json", "", 1],
    [".fluxpoint-proof-baseline.json", '{ "counts": {\n"ts.any": "many" } }', 2],
    [".fluxpoint-cex.jsonl", '\n{ "cexId": "x" }\n', 2],
    [".fluxpoint-hygiene-allow", "# Tickets\nTODO(\n", 2],
    [".fluxpoint-guards-restoring", "src/a.ts", 1],
    [".fluxpoint-pairs-restoring", "src/a.ts", 1],
    [`${STATE}/irreversible.jsonl`, '\n\n{ "key": "k" }\n', 3],
    [`${STATE}/memory.jsonl`, "[]\n", 1],
    [`${STATE}/runs/r1.json`, '{\n"when": "soon" }', 2],
    [`${STATE}/runs/r2.json`, '{ "when": "2026-03-02",\n"summary": { "provenance": 1 } }', 2],
    [`${STATE}/waits/a.json`, '{ "campaign": "c",\n"node": "../../x", "check": "true", "everyMinutes": 1 }', 2],
    [`${STATE}/last-harness`, "PASS", 1],
    ["LOOP.md", "# LOOP: a\n\n<<<<<<< HEAD\n", 3],
    ["MEMORY/LESSON.md", "- a\n<<<<<<< HEAD\n", 2],
    [".claude/settings.json", '{ "env": { "FPL_DISTILL": "1",\n"KEY": canary } }', 2],
  ])("%s is named with its line, before anything is written", async (name, text, line) => {
    const project = old({ ".fluxpoint-budget.json": "{}", [name]: text });
    const { faults } = project.plan();
    expect(faults).toEqual([expect.stringContaining(`${name}:${line}:`)]);
    expect(faults.join()).not.toContain("canary");
    await expect(project.apply()).rejects.toThrow(`${name}:${line}:`);
    expect(project.git("status", "--porcelain", "--ignored")).toBe("");
  });

  it("includes one whose bytes would not survive, and hides no other", () => {
    const project = old({ "MEMORY/LESSON.md": "", ".fluxpoint-pairs.json": "{" });
    fs.writeFileSync(path.join(project.root, "MEMORY/LESSON.md"), "- a\n- caf\xe9\n", "latin1");
    expect(project.plan().faults).toEqual([
      expect.stringMatching("pairs"),
      expect.stringMatching("LESSON.md:2: this is not UTF-8"),
    ]);
  });
});

describe("baselines", () => {
  const BASELINE = ".fluxpoint-proof-baseline.json";

  it("stay after the old one was tightened, until it is measured again", async () => {
    const project = old({ [BASELINE]: json({ counts: { "ts.any": 1 } }), "a.ts": "let a: any;\n" });
    await project.apply();
    project.write({ [BASELINE]: json({ counts: { "ts.any": 0 } }), "a.ts": "let a: number;\n" });
    project.commit();
    await project.apply();
    expect(unsettled(project.finalize())).toEqual([expect.stringContaining("delete .checkrein/proof-baseline.json")]);
    project.git("rm", ".checkrein/proof-baseline.json");
    await project.apply();
    expect(project.json(".checkrein/proof-baseline.json").occurrences).toEqual([]);
    expect(project.finalize().deleted).toEqual([BASELINE]);
  });

  it("are measured where they were recorded, so that what got weaker since stays red", async () => {
    const project = old({ [BASELINE]: json({ counts: { "ts.any": 1 } }), "a.ts": "let a: any, b: any;\n" });
    project.write({ "b.ts": "let c: any;\nlet d = c!;\n" });
    project.commit();
    expect((await project.apply()).remarks).toEqual([expect.stringMatching(/ts\.any 1 → 2\.$/)]);
    expect(project.json(".checkrein/proof-baseline.json").occurrences).toMatchObject([
      { file: "a.ts", category: "ts.any" },
      { file: "a.ts", category: "ts.any" },
      { file: "b.ts", category: "ts.non_null" },
    ]);
    expect(project.exists(".checkrein/spec-baseline.json")).toBe(false);
  });

  it("keep the axioms that a prover listed", async () => {
    const id = "lean:Fee.lean:fee_capped";
    const project = old({
      [BASELINE]: json({ axioms: { headline: [id], recorded: { [id]: ["propext", "Quot.sound"] } } }),
    });
    await project.apply();
    expect(project.json(".checkrein/axioms-baseline.json").headlines).toEqual({
      [id]: { axioms: ["Quot.sound", "propext"] },
    });
    expect(project.finalize().deleted).toEqual([BASELINE]);
  });

  it("warn where that commit is unknown, and stay while they hold what did not move", async () => {
    const project = old({ "a.ts": "let a: any;\n" });
    project.write({ [BASELINE]: json({ counts: { "ts.any": 1 }, later: {} }) });
    expect((await project.apply()).remarks).toEqual([expect.stringContaining("is not committed")]);
    expect(project.finalize()).toMatchObject({ deleted: [], omissions: [{ from: BASELINE }] });
  });

  it("take in a statement's change only if a decision allowed it", async () => {
    const methods = (bound: number) =>
      ["A", "B"].map((name) => `method ${name}(n: int) requires n > ${bound} {}\n`).join("");
    const project = old({
      [BASELINE]: json({ spec: { obligations: { "dafny:a.dfy:A": {}, "dafny:a.dfy:B": {} } } }),
      "a.dfy": methods(0),
    });
    const table =
      "| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |\n|---|---|---|---|---|---|";
    project.write({
      "a.dfy": methods(9),
      "WORK.md": `## Decisions\n${table}\n| 2026-03-02 | dafny:a.dfy:A | 9 | no | none | Needed. |\n`,
    });
    await project.apply();
    expect(Object.values(project.json(".checkrein/spec-baseline.json").obligations)).toMatchObject([
      { statement: expect.stringContaining("9") },
      { statement: expect.stringContaining("0") },
    ]);
  });
});

describe("settings", () => {
  it("of fusengine all have their keys", async () => {
    const project = old({
      ".env": `FUSE_SOLID_MAX_LINES=150
export FUSE_ENFORCE_TTL_SEC = 300  # five minutes
FUSE_HARNESS_REFS="docs/refs:$HOME/refs"
FUSE_HARNESS_MARKETPLACES='a, b'
FUSE_ENFORCE_GEMINI_MCP=true
FUSE_DESIGN_GEMINI=1
FUSE_MCP_TTL_SEC=60
FUSE_WEBFETCH_TTL_SEC=70
FUSENGINE_CACHE_TTL_MIN=8
FUSE_CONFIRM_SUBAGENT_WINDOW_SEC=90
FUSE_LESSONS_THROTTLE_MIN=10
FUSE_PRD=1
RALPH_MODE=true
FUSE_HARNESS_SOUND=0
FUSE_HARNESS_SOUND_STOP=a.mp3
FUSE_HARNESS_SOUND_PERMISSION=b.mp3
FUSE_HARNESS_SOUND_HUMAN=c.mp3
FUSE_CONVENTIONS_MODE=deny
FUSE_HOOK_STDIN_MAX_BYTES=1
PEM="a
FUSE_SOLID_MAX_LINES=7
b"`,
    });
    expect((await project.apply()).omissions).toMatchObject([{ from: "FUSE_HOOK_STDIN_MAX_BYTES in .env" }]);
    expect(project.json(CONFIG)).toEqual({
      version: 1,
      extends: ["apex"],
      rules: { "apex/ui-generator": "block", "apex/design-generator": "block" },
      session: { repeatWindow: "300s", subagentWindow: "90s" },
      memory: { reminder: "10m" },
      prd: { enabled: true },
      workflow: {
        fileSize: { maxLines: 150 },
        window: "300s",
        references: { folders: ["docs/refs", "~/refs"], marketplaces: ["a", "b"] },
        cache: { docs: { ttl: "60s" }, fetch: { ttl: "70s" } },
        cacheListAge: "8m",
        unattended: true,
        sounds: { enabled: false, stop: "a.mp3", permission: "b.mp3", human: "c.mp3" },
      },
    });
    expect([project.finalize().deleted, project.exists(".env")]).toEqual([[], true]);
  });

  it.each(["", "1.5", "0", "-3", "canary"])("take the number %j for the default, and never show it", async (value) => {
    const project = old({ ".env": `FUSE_SOLID_MAX_LINES=${value}\nFUSE_PRD=true\n` });
    expect(JSON.stringify(await project.apply())).not.toContain("canary");
    const { rules, ...rest } = project.json(CONFIG);
    expect(rest).toEqual({ version: 1, extends: ["apex"] });
    expect(Object.values(rules)).toEqual(Array(6).fill("inform"));
  });

  it.each([
    "export FPL_HARNESS_ARGS=--fast API_KEY=canary",
    'FPL_HARNESS_ARGS="--fast\ncanary"',
    "FUSE_HARNESS_REFS=docs; export TOKEN=canary",
    'FPL_DAFNY_ARGS="--cores 2" token="canary"',
  ])("never take in what follows them: %j", async (line) => {
    const project = old({ ".env": `${line}\n`, "scripts/harness.sh": "" });
    const report = await project.apply();
    expect(report.omissions).toMatchObject([{ why: expect.stringContaining("runs on") }]);
    expect(JSON.stringify(report) + project.read(CONFIG)).not.toContain("canary");
  });

  it("come from the environment, then the host's folder, then the project", async () => {
    const all = (value: number) => `FUSE_SOLID_MAX_LINES=${value}\nFUSE_ENFORCE_TTL_SEC=${value}\n`;
    const project = old(
      { ".env": `${all(3)}FUSE_MCP_TTL_SEC=3`, "../home/.claude/.env": all(2) },
      { FUSE_SOLID_MAX_LINES: "1" },
    );
    await project.apply();
    expect(project.json(CONFIG).workflow).toEqual({
      fileSize: { maxLines: 1 },
      window: "2s",
      cache: { docs: { ttl: "3s" } },
    });
  });

  it("of fluxpoint all have their keys, and a gate keeps its name beside a quicker stop", async () => {
    const gates = json({ version: 1, gates: { harness: "scripts/harness.sh --full" } });
    const project = old(
      {
        ".fluxpoint-gates.json": gates,
        "scripts/harness.sh": '# fluxpoint\n"$FPL_PY" guard.py\n',
        ".env/bin/python": "",
      },
      {
        FPL_HARNESS_ARGS: "--quick",
        FPL_MAX_BLOCKS: "20",
        FPL_GATE_TIMEOUT: "90",
        FPL_COMPACT_BLOCK: "0",
        FPL_DISTILL: "1",
        FPL_RECALL_INJECT: "0",
        FPL_MEM_PROMPT: "1",
        FPL_EMBED_DIMS: "256",
        FPL_EMBED_MODEL: "m",
        FPL_EMBEDDER: "voyage",
        FPL_DAFNY_ARGS: '--cores 2 --library "my lib"',
        FPL_PROTOCOL_PARAMS: "params.json",
      },
    );
    expect((await project.apply()).omissions).toEqual([
      { from: "scripts/harness.sh", why: expect.stringContaining("(line 2)") },
    ]);
    expect(project.json(CONFIG)).toEqual({
      version: 1,
      extends: ["strict"],
      checks: {
        "harness-stop": { run: "bash scripts/harness.sh --quick", changed: "bash scripts/harness.sh --changed {file}" },
        harness: { run: "scripts/harness.sh --full", when: "ci" },
      },
      stop: { insist: true, maxBlocks: 8, timeout: "90s" },
      work: { compaction: "warn", writeItDown: true },
      memory: {
        sessionRecall: false,
        promptRecall: true,
        embedder: { provider: "voyage", model: "m", dimensions: 256 },
      },
      ratchets: { dafnyArgs: ["--cores", "2", "--library", "my lib"], protocolParams: "params.json" },
    });
  });
});

it("switches off only the old tools' wiring, and only in the project", async () => {
  const inHome = json({ enabledPlugins: { "fluxpoint@fluxpoint": true } });
  const toml = (isOn: boolean) =>
    `[plugins."fluxpoint@fluxpoint"] # old\r\nenabled = ${isOn}\r\n[plugins."b@c"]\r\nenabled = true\r\n`;
  const mine = { command: "bash scripts/harness.sh hook" };
  const project = old({
    "../home/.claude/settings.json": inHome,
    ".codex/config.toml": toml(true),
    ".codex/hooks.json": json({
      hooks: { a: [{ command: "npx harness hook codex" }], b: [{ command: "harness hook codex" }, mine] },
    }),
  });
  expect((await project.apply()).omissions).toMatchObject([{ from: path.join(project.home, ".claude/settings.json") }]);
  expect([
    project.read(".codex/config.toml"),
    project.json(".codex/hooks.json"),
    project.read("../home/.claude/settings.json"),
  ]).toEqual([toml(false), { hooks: { b: [mine] } }, inHome]);
});

it("deletes nothing that it does not know, or that lies outside the clone", async () => {
  const lesson = (runId: string) =>
    JSON.stringify({
      tag: "t",
      dedupeKey: "k",
      claim: "A claim of twenty characters.",
      status: "killed",
      node: "n",
      provenance: { runId },
    });
  const kept = {
    [`${STATE}/my-notes.md`]: "Mine.",
    ".fluxpoint-later.json": "{}",
    ".claude/workflows/mine.js": "",
    "MEMORY/ideas.md": "",
    "../shared/memory.jsonl": lesson("r1"),
    "../linked/memory.jsonl": lesson("r2"),
    "../linked/logs/a": "",
  };
  const project = old({ ...kept, "MEMORY/LESSON.md": "- a\n" }, { FPL_MEMORY_HOME: "../shared" });
  project.write({ ".git/fluxpoint/memory.jsonl": lesson("r3") });
  fs.symlinkSync(path.join(project.folder, "linked"), path.join(project.root, ".claude/fluxpoint-graph"));
  await project.apply();
  expect(project.finalize().deleted).toEqual([".git/fluxpoint/memory.jsonl", "MEMORY/LESSON.md"]);
  expect(Object.keys(kept).filter((name) => !project.exists(name))).toEqual([]);
  expect(readFiledLessons(project.root)).toMatchObject([{ history: { length: 3 } }]);
});

describe("a result that would go with its source", () => {
  it.each([
    ["WORK.md", "LOOP.md"],
    [".checkrein/LESSON.md", "../MEMORY/LESSON.md"],
    [".checkrein", "MEMORY"],
  ])("stops the move: %s as a link to %s", async (link, target) => {
    const project = old({ "LOOP.md": LOOP, "MEMORY/LESSON.md": "- a\n" });
    fs.mkdirSync(path.dirname(path.join(project.root, link)), { recursive: true });
    fs.symlinkSync(target, path.join(project.root, link));
    await expect(project.apply()).rejects.toThrow("Replace the link with a copy");
    expect(project.finalize).toThrow("Nothing was deleted");
  });

  it("is not one that the old file is a link to", async () => {
    const project = old({ ".checkrein/budget.json": "{}" });
    fs.symlinkSync(".checkrein/budget.json", path.join(project.root, ".fluxpoint-budget.json"));
    await project.apply();
    expect([project.finalize().deleted, project.read(".checkrein/budget.json")]).toEqual([
      [".fluxpoint-budget.json"],
      "{}",
    ]);
  });

  it("includes one that git ignores, which no other clone would get", async () => {
    const project = old({ ".gitignore": ".*\n!.gitignore\n!.fluxpoint-*\n", ".fluxpoint-budget.json": "{}" });
    expect(project.plan().faults).toEqual([expect.stringContaining(".checkrein/budget.json is ignored")]);
    project.write({ ".gitignore": ".*\n!.gitignore\n!.fluxpoint-*\n!.checkrein\n" });
    await project.apply();
    expect(project.finalize().deleted).toEqual([".fluxpoint-budget.json"]);
  });
});

describe("FPL_MEMORY_HOME", () => {
  const lesson = { tag: "t", dedupeKey: "k", claim: "A claim of twenty characters.", status: "killed", node: "n" };
  const row = JSON.stringify({ ...lesson, provenance: { runId: "r1" } });

  it("may be a folder of the user's, which loses only fluxpoint's records", async () => {
    const files = { "data/memory.jsonl": row, "data/logs/a": "", "data/index/b": "", "data/poetry.lock": "" };
    const project = old(files, { FPL_MEMORY_HOME: "data" });
    await project.apply();
    expect(project.finalize().deleted).toEqual(["data/memory.jsonl"]);
  });

  it("may start with ~, and is named if it leads nowhere", async () => {
    const project = old({ ".env": "FPL_MEMORY_HOME=~/lessons\n" });
    expect(project.plan().omissions).toMatchObject([{ from: "FPL_MEMORY_HOME in .env" }]);
    project.write({ "../home/lessons/memory.jsonl": row });
    await project.apply();
    expect(readFiledLessons(project.root)).toHaveLength(1);
  });
});

it("leaves a hook that runs the user's own command too, and names it", async () => {
  const shared = { command: "./mine.sh && npx @fusengine/harness hook codex" };
  const alone = { command: 'cd "$ROOT" && npx @fusengine/harness hook codex || true' };
  const project = old({ ".codex/hooks.json": json({ hooks: { a: [shared, alone] } }) });
  const report = await project.apply();
  expect([unsettled(report), report.omissions]).toMatchObject([[], [{ from: ".codex/hooks.json" }]]);
  expect(project.json(".codex/hooks.json")).toEqual({ hooks: { a: [shared] } });
});

it("reports a git that fails, rather than take it that nothing is committed", () => {
  const project = old({ "LOOP.md": LOOP });
  project.write({ ".git/index": "damaged" });
  expect(project.plan().faults).toEqual([expect.stringMatching(/^git ls-files -z failed: .*index/)]);
});
