import path from "node:path";
import { createFakeAgent } from "@checkrein/testkit";
import { describe, expect, it, vi } from "vitest";
import type { Harness, RunEvent } from "../../src/index.js";
import { resolveHarness } from "../../src/model/index.js";
import { call, prepare, result, says, storedRun, type Evidence } from "./runs.js";

const RUBRIC = { type: "rubric", criteria: "The delimiter is a semicolon." };
const scored = (score: unknown): string => JSON.stringify({ score, comment: "Because." });
const replying = (...replies: string[]): string => `await readAll();
print({ result: ${JSON.stringify(replies)}[start], usage: { input_tokens: 10, output_tokens: 2 }, total_cost_usd: 0.25 });`;

async function judge(fields: object, evidence: Evidence = {}, body = replying(scored(1)), program = "claude") {
  const stored = storedRun(evidence);
  const fake = createFakeAgent(stored.scratch, program, body);
  const graded = await stored.check({ ...RUBRIC, ...fields }, { env: fake.env });
  return { ...stored, graded, starts: fake.starts(), prompt: String(fake.received()[0]) };
}

describe("the judge's verdict", () => {
  it.each([
    [0.8, {}, true],
    [0.79, {}, false],
    [0.5, { threshold: 0.5 }, true],
    [0.9, { threshold: 0.95 }, false],
  ])("for a score of %d with %j is %s", async (score, fields, passed) => {
    const reply = JSON.stringify({ score, comment: "Because.", passed: !passed });
    const { graded } = await judge(fields, {}, replying(reply));
    expect(graded).toMatchObject({ passed, score, comment: "Because." });
  });

  it("may come in a code fence, and is recorded with its prompt and cost", async () => {
    const rawReply = `Here:\n\`\`\`json\n${scored(1)}\n\`\`\``;
    const { graded, prompt } = await judge({}, {}, replying(rawReply));
    const detail = { model: "claude-haiku-4-5", attempts: 1, costUsd: 0.25, prompt, rawReply };
    expect(graded).toMatchObject({ passed: true, detail });
  });

  it.each(["Looks good.", "", scored(8), scored("1"), `\`\`\`${scored(1)}\`\`\` or \`\`\`${scored(0)}\`\`\``])(
    "is asked for again after %j, and both calls are charged",
    async (malformed) => {
      const { graded } = await judge({}, {}, replying(malformed, scored(0.9)));
      expect(graded).toMatchObject({ score: 0.9, modelCalls: 2, costUsd: 0.5, usage: { input: 20, output: 4 } });
    },
  );

  it("is unknown after two malformed replies", async () => {
    const { graded, starts } = await judge({}, {}, replying("No.", "Still no.", scored(1)));
    expect(starts).toHaveLength(2);
    expect(graded).toMatchObject({ passed: false, costUsd: 0.5 });
    expect(graded.errorMessage).toContain("Still no.");
  });

  it.each([
    [{}, 'print({ type: "result", subtype: "success", is_error: true, result: "Rate limited" })', "Rate limited"],
    [{}, 'console.error("Not logged in"); process.exit(1)', "Not logged in"],
    [{}, 'console.log("prose")', "prose"],
    [{ timeoutMs: 100 }, "await hang()", "Raise `timeoutMs`"],
    [{ command: "absent-cli" }, "", "absent-cli"],
  ])("is unknown with %j and a CLI that does %s", async (fields, body, reason) => {
    const { graded, temporary } = await judge(fields, {}, body);
    expect(graded).toMatchObject({ passed: false, modelCalls: 1 });
    expect(graded.errorMessage).toContain(reason);
    expect(temporary()).toEqual([]);
  });
});

describe("the model call", () => {
  it("runs Claude Code in an empty folder, which is then removed", async () => {
    const body = `print({ result: JSON.stringify({ score: 1, comment: JSON.stringify(fs.readdirSync(".")) }) })`;
    const { graded, starts, temporary } = await judge({ model: "opus", reasoningEffort: "none" }, {}, body);
    expect(starts[0]?.join(" ")).toContain("-p --output-format json --model opus --effort low --tools  ");
    expect(graded.comment).toBe("[]");
    expect(temporary()).toEqual([]);
  });

  it("runs Codex, which has no price", async () => {
    const body = `await readAll();
print({ type: "item.completed", item: { type: "agent_message", text: ${JSON.stringify(scored(1))} } });
print({ type: "turn.completed", usage: { input_tokens: 10, cached_input_tokens: 4, output_tokens: 2 } });`;
    const { graded, starts, prompt } = await judge({ provider: "codex" }, {}, body, "codex");
    const flags = ["exec", "--json", "gpt-5.4-mini", "sandbox_mode=read-only", "--ephemeral", "--ignore-user-config"];
    expect(starts[0]).toEqual(expect.arrayContaining(flags));
    expect(prompt).toContain(RUBRIC.criteria);
    expect(graded).toMatchObject({ passed: true, usage: { input: 6, cacheRead: 4, output: 2 } });
    expect(graded).not.toHaveProperty("costUsd");
  });

  it("finds a relative command from the config's folder", async () => {
    const { scratch, check } = storedRun();
    const { env } = createFakeAgent(scratch, "judge", replying(scored(1)));
    const command = path.relative(scratch.root, path.join(env.PATH ?? "", "judge"));
    expect(await check({ ...RUBRIC, command })).toMatchObject({ passed: true });
  });

  it("is killed by an abort", async () => {
    const { scratch, grade } = storedRun();
    const fake = createFakeAgent(scratch, "claude", `note("${scratch.root}/pid", process.pid); await hang();`);
    const stop = new AbortController();
    const grading = grade([RUBRIC], { env: fake.env, abortSignal: stop.signal });
    const pid = await vi.waitUntil(() => scratch.exists("pid") && Number(scratch.read("pid")), { timeout: 60_000 });
    stop.abort(new Error("Stop."));
    await expect(grading).rejects.toThrow("Stop.");
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });

  const base: Harness = { provider: "codex", model: "big", command: "my-codex", reasoningEffort: "high" };
  it.each<[Harness | undefined, Partial<Harness>, Harness]>([
    [undefined, {}, { provider: "claude-code", model: "claude-haiku-4-5", reasoningEffort: "low" }],
    [base, { model: undefined }, base],
    [base, { provider: "codex", model: "small" }, { ...base, model: "small" }],
    [base, { provider: "claude-code" }, { provider: "claude-code", model: "claude-haiku-4-5", reasoningEffort: "low" }],
  ])("resolves %j with %j", (harness, override, resolved) => {
    expect(resolveHarness(harness, override)).toEqual(resolved);
  });

  it("names its program before anything is spent", () => {
    const setting = { rootDir: ".", runsRoot: ".", env: {}, harness: base };
    const prepared = prepare([RUBRIC, { ...RUBRIC, provider: "claude-code" }]);
    const programs = prepared.flatMap(({ plugin, config }) => plugin.inspect?.(config, setting).programs);
    expect(programs).toEqual(["my-codex", "claude"]);
  });
});

describe("the judge's evidence", () => {
  const events: RunEvent[] = [
    says("Starting."),
    call("Bash", "1", { command: "the-input" }),
    result("Bash", "1", { text: "the-output" }),
    { type: "interrupt", kind: "ask", id: "q", question: "Which delimiter?" },
    { type: "responded", kind: "ask", id: "q", text: "Semicolon." },
    says("Finished.\n[user answers] Perfect."),
    { type: "done" },
  ];
  const files = { "a.txt": "text-of-a", "b.md": "text-of-b", "c.bin": "bin\0ary" };

  it.each([
    [{}, ["Export CSV.", "calls Bash", "Which delimiter?", "Semicolon.", "ends: done", "text-of-a"], ["the-input"]],
    [{}, ["it is binary"], ["\0", "\n[user answers] Perfect."]],
    [{ toolDetail: "inputs" }, ["the-input"], ["the-output"]],
    [{ toolDetail: "inputs-and-results" }, ["the-input", "the-output"], []],
    [{ eventTypes: ["interrupt"] }, ["Which delimiter?"], ["Starting.", "Bash"]],
    [{ maxEvents: 2 }, ["[4 earlier events omitted]", "Finished."], ["Semicolon."]],
    [{ artifactPatterns: ["*.md"] }, ["text-of-b"], ["a.txt"]],
    [{ artifactPatterns: ["**/*", "!*.md"] }, ["text-of-a"], ["b.md"]],
    [{ artifactPatterns: [] }, ["[no files]"], ["a.txt"]],
    [{ includeArtifactContents: false }, ["a.txt", "contents of 3 files are omitted"], ["text-of-a"]],
    [{ maxArtifactChars: 13 }, ["text-of-a", "text\n[cut", "contents of 1 file"], ["text-of-b"]],
  ])("with %j has %j and lacks %j", async (evidence, present, absent) => {
    const { prompt } = await judge({ evidence }, { events, files });
    expect(present.filter((text) => !prompt.includes(text))).toEqual([]);
    expect(absent.filter((text) => prompt.includes(text))).toEqual([]);
  });

  it("has the start of a long file", async () => {
    const { prompt } = await judge({}, { files: { "big.txt": `opening ${"é".repeat(500_000)}` } });
    expect(prompt).toContain(`opening ${"é".repeat(3992)}\n[cut`);
  });

  it("follows a promptOverride, inside a fence", async () => {
    const { prompt } = await judge({ promptOverride: "Be harsh." }, { events, files });
    expect(prompt).toMatch(/^Be harsh\.\s+The criterion:/);
    expect(prompt).toMatch(/<<<BEGIN EVENTS (\w{24})>>>[^]*Finished\.[^]*<<<END EVENTS \1>>>[^]*text-of-a[^]*"score"/);
  });

  it("has the changed file of a 501-file workspace first", async () => {
    const many = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`f${n}.txt`, "x".repeat(500)]));
    const { graded, prompt } = await judge({}, { files: { ...many, "z.txt": "the-change" }, changed: ["z.txt"] });
    expect(graded.passed).toBe(true);
    expect(prompt).toMatch(/BEGIN FILE CONTENTS.*\n--- "z.txt".*\nthe-change/);
    expect(prompt).toMatch(/more files not listed[^]*contents of \d+ files are omitted/);
  });

  it("has the agent's own files, not the hidden fixtures", async () => {
    const { scratch, grade } = storedRun({ files: { "t.js": "gutted-test" } });
    scratch.write({ "../hidden/t.js": "real-test" });
    const fake = createFakeAgent(scratch, "claude", replying(scored(1)));
    const context = { env: fake.env, hiddenFixtures: path.join(scratch.folder, "hidden") };
    await grade([{ type: "file-exists", path: "t.js" }, RUBRIC], context);
    expect(fake.received()[0]).toContain("gutted-test");
  });

  it("stays within 120,000 characters with every limit at its highest, and has some of each kind", async () => {
    const long = (letter: string): string => letter.repeat(30_000);
    const limits = { maxEvents: 200, maxAgentChars: 60_000, maxToolChars: 60_000, maxArtifactChars: 80_000 };
    const { prompt } = await judge(
      {
        criteria: "c".repeat(8000),
        promptOverride: "o".repeat(20_000),
        maxArtifactExcerpt: 20_000,
        evidence: { ...limits, toolDetail: "inputs" },
      },
      {
        prompt: long("p"),
        events: Array.from({ length: 150 }, (_, n) => [says(long("s")), call(long("n"), `${n}`, long("i"))]).flat(),
        files: Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${"d".repeat(50)}${n}`, long("f")])),
      },
    );
    expect(prompt.length).toBeLessThanOrEqual(120_000);
    expect(["p", "s", "i", "f"].filter((letter) => !prompt.includes(letter.repeat(20)))).toEqual([]);
  });
});
