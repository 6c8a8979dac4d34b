// The answerers, the MCP probe, and plugins of a project's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";
import { describe, expect, it } from "vitest";
import { ENDED, asks, evalProject } from "./eval-project.js";
import { BIN } from "./harness.js";

const ASK = asks({ kind: "ask", id: "q1", question: "Which port?" });
const APPROVE = asks({ kind: "approve", id: "q2", request: "Delete the cache" });
const TURN = asks({ kind: "custom", id: "q3", payload: { type: "lux.conversation-turn.v1", message: "More?" } });
const asking = (...steps: string[]) => ({
  a: { prompt: steps.join("; "), persona: "You like 8080.", assertions: ENDED },
});
const repliesIn = (text: string): unknown[] =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("scripted", () => {
  const config = { defaultAnswerer: { name: "scripted", config: { fixturePath: "answers.yaml" } } };
  const rules =
    "\uFEFF- default: { answer: Any }\r\n- match: { question_matches: 'port\\?$' }\r\n  answer: 8080\r\n- match: { request_contains: cache }\r\n  approved: false\r\n  reason: Keep it\r\n";

  it("takes the first match, then the default of that kind", () => {
    const run = evalProject(asking(ASK, asks({ kind: "ask", id: "x", question: "Name?" }), APPROVE), {
      config,
      files: { "answers.yaml": rules },
    }).runEvals();
    expect(repliesIn(run.read("a", "artifacts/replies"))).toEqual([
      { type: "answer", id: "q1", text: "8080" },
      { type: "answer", id: "x", text: "Any" },
      { type: "deny", id: "q2", reason: "Keep it" },
    ]);
    expect(run.recordOf("a").interruptCounts).toEqual({ ask: 2, approve: 1, custom: 0 });
  });

  it("quotes a question that no rule answers, as a fault of the eval's", () => {
    const run = evalProject(asking(TURN), { config, files: { "answers.yaml": rules } }).runEvals("--retries", "0");
    expect(run).toMatchObject({ exit: 3, stderr: expect.stringContaining('"More?"') });
  });
});

describe("persona", () => {
  function withModel(steps: string[], replies: string[]) {
    const project = evalProject(asking(...steps));
    const results = replies.map((result) =>
      JSON.stringify({
        type: "result",
        subtype: "success",
        result,
        total_cost_usd: 0.25,
        usage: { input_tokens: 3, output_tokens: 1 },
      }),
    );
    project.write({ "../home/replies": `${results.join("\n")}\n` });
    const model = `#!/bin/sh\ncd ${project.home}; cat >> prompts; echo x >> calls; sed -n "$(wc -l < calls)p" replies`;
    fs.writeFileSync(`${project.env.PATH ?? ""}/claude`, model, { mode: 0o755 });
    return project;
  }

  it("answers from the persona, denies what is unclear, retries a turn once, and is paid for apart", () => {
    const project = withModel(
      [ASK, APPROVE, APPROVE, TURN],
      ["8080", "Hard to say.", "APPROVE: fine", "Sure!", '```json\n{"action":"stop"}\n```'],
    );
    const run = project.runEvals();
    expect(repliesIn(run.read("a", "artifacts/replies"))).toMatchObject([
      { text: "8080" },
      { type: "deny" },
      { type: "approve" },
      { payload: { action: "stop" } },
    ]);
    expect(project.read("../home/prompts")).toMatch(/You like 8080[^]*You answered: 8080/);
    const { usage, cost, modelAccounting } = run.recordOf("a");
    expect({ usage, cost, modelAccounting }).toEqual({
      usage: { answerer: { input: 15, output: 5, cacheRead: 0, cacheCreation: 0 } },
      modelAccounting: { agentCalls: 0, answererCalls: 5, reportedCostUsd: 1.25, unpricedModelCalls: 0 },
    });
  });

  it("is an infrastructure error after two unusable turns", () => {
    expect(withModel([TURN], ["Eh", "Eh"]).runEvals("--retries", "0").outcomes).toEqual({ a: "infra-error" });
  });
});

describe("the answer channel", () => {
  async function play(transport: string, replies: Record<string, string[]>) {
    const project = evalProject(asking(ASK, APPROVE), {
      config: { defaultAnswerer: { name: "claude-code", config: { transport } } },
    });
    const child = spawn(
      "node",
      [BIN, "eval", "run", "--retries", "0", ...(transport === "fifo" ? ["--claude-answerer"] : [])],
      { cwd: project.root, env: project.env, stdio: ["ignore", "pipe", "ignore"] },
    );
    const [exited, seen] = [once(child, "exit"), [] as string[]];
    let fifoPath = "";
    for await (const line of readline.createInterface({ input: child.stdout })) {
      if (transport !== "fifo" && !line.startsWith("{")) continue;
      const event = JSON.parse(line);
      seen.push(String(event.type).replace("lux.answerer.", ""));
      fifoPath = event.fifoPath ?? fifoPath;
      for (const piece of replies[String(event.interrupt?.id ?? event.id)] ?? []) fs.appendFileSync(fifoPath, piece);
    }
    return { exit: (await exited)[0], seen, isLeft: fs.existsSync(fifoPath) };
  }

  it.each(["fifo", "file"])("over a %s drops a late answer, and waits for a line's end", async (transport) => {
    const replies = {
      q1: ['{"id":"old","text":"x"}\n'],
      old: ['{"id":"q1",', '"answer":"8080"}\n'],
      q2: ['{"approved":true}\n'],
    };
    expect(await play(transport, replies)).toEqual({
      exit: 0,
      seen: ["ready", "question", "discarded", "question", "closed"],
      isLeft: false,
    });
  });

  it("ends the attempt on a reply of the wrong shape", async () => {
    expect(await play("fifo", { q1: ['{"approved":true}\n'] })).toMatchObject({
      exit: 3,
      seen: ["ready", "question", "error", "closed"],
    });
  });
});

it("the terminal answerer asks again after bad input", () => {
  const project = evalProject(asking(APPROVE));
  // `script` gives it a terminal.
  const { stdout } = project.run("/usr/bin/script", ["-qec", `node ${BIN} eval run -i`, "/dev/null"], {
    input: "maybe\ny\n",
    env: { SHELL: "/bin/sh" },
  });
  expect(stdout).toMatch(/Delete the cache[^]*no answer to this[^]*PASSED/);
});

describe("mcp-probe", () => {
  const SERVER = `import readline from "node:readline";
    const tool = (name) => ({ name, inputSchema: { type: "object" } });
    for await (const line of readline.createInterface({ input: process.stdin })) {
      const { id, method, params } = JSON.parse(line);
      if (params?.name === "die") process.exit(1);
      const result = {
        initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "shop", version: "2" } },
        "tools/list": params?.cursor ? { tools: [tool("b")], nextCursor: process.argv[2] } : { tools: [tool("a")], nextCursor: "next" },
        "tools/call": { isError: params?.name === "b", content: [{ type: "text", text: JSON.stringify([process.env.DIR, process.env.PRIVATE]) }] },
      }[method];
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
    }`;
  const probing = (config: object, assertions: object[] = ENDED) => ({
    prompt: "Probe it.",
    fixtures: "server",
    assertions,
    driver: { name: "mcp-probe", config: { command: "node", args: ["server.mjs"], ...config } },
  });

  it("scripts a server, and tells a tool's error from a broken server", () => {
    const probe = [{ op: "list-tools" }, { op: "call", tool: "a" }, { op: "call", tool: "b", args: { n: 1 } }];
    const assertions = [
      { type: "server-info-equals", name: "shop", version: "2" },
      { type: "tools-listed-count", min: 2, max: 2 },
      { type: "capability-absent", capability: "prompts" },
      { type: "tool-result-is-error", name: "b" },
      { type: "tool-result-contains", name: "a", text: '/artifacts",null]' },
    ];
    const cases = {
      good: probing({ probe, env: { DIR: "${ARTIFACTS_DIR}" } }, assertions),
      loops: probing({ args: ["server.mjs", "next"] }),
      dies: probing({ probe: [{ op: "call", tool: "die" }] }),
    };
    const project = evalProject(cases, { files: { "cases/server/server.mjs": SERVER } });
    project.env.PRIVATE = "ours";
    const run = project.runEvals();
    expect(run.outcomes, run.stderr).toEqual({ good: "passed", loops: "failed", dies: "failed" });
    expect(run.recordOf("loops").problem).toContain("repeats the cursor");
  });
});

it("runs a project's own driver, answerer and assertion, and a snapshot of artifacts", () => {
  const preamble = `import { TypedEmitter, conversationTurnInterrupt, conversationTurnResponse, defineAssertion, writeArtifactSnapshot, z } from "checkrein/evals";
    class Echo extends TypedEmitter {
      async start({ artifactsDir }) {
        this.dir = artifactsDir;
        setTimeout(() => this.emit("interrupt", conversationTurnInterrupt("t", "Hello")));
        return { agentId: "echo" };
      }
      async respond(answer) {
        const files = { "node_modules/a": conversationTurnResponse(answer).text };
        await writeArtifactSnapshot({ artifactsDir: this.dir, name: "one", files });
        const { reusedFiles } = await writeArtifactSnapshot({ artifactsDir: this.dir, name: "two", files, baseSnapshot: "one" });
        const again = await writeArtifactSnapshot({ artifactsDir: this.dir, name: "one", files }).catch(() => "refused");
        await this.emit(reusedFiles === 1 && again === "refused" ? "done" : "error", { reason: "Snapshots are off" });
      }
      collect() { return []; }
      close() {}
    }`;
  const config = `{
    defaultDriver: "echo", drivers: [{ name: "echo", create: () => new Echo() }],
    answerers: [{ name: "persona", create: () => ({ prepare() {}, close() {}, answer: ({ id }) => ({ kind: "custom", id, payload: { action: "reply", text: "Hi" } }) }) }],
    assertions: [defineAssertion({ type: "files", pluginVersion: 1, configSchema: z.object({ type: z.literal("files"), count: z.number() }), evaluate: ({ count }, run) => ({ passed: run.artifacts.length === count, score: 1 }) })],
  }`;
  const assertions = [
    { type: "files", count: 4, weight: 2 },
    { type: "file-contains", path: "two/node_modules/a", text: "Hi" },
  ];
  const run = evalProject({ a: { prompt: "Go", assertions } }, { preamble, config }).runEvals();
  expect(run.outcomes, run.stderr).toEqual({ a: "passed" });
});

it("as a library, runs through any executor, and an observer that throws harms nothing", () => {
  const project = evalProject({ a: { prompt: "true", assertions: ENDED } });
  const script = `const { runEvals } = await import(${JSON.stringify(new URL("../dist/evals.js", import.meta.url).href)});
    const [seen, warnings] = [[], new Set()];
    const executor = { concurrency: 1, run: (job, input, { signal }) => (seen.push(job.name), job.perform(JSON.parse(JSON.stringify(input)), { signal })) };
    const observer = Object.fromEntries(["caseStart", "assertionStart", "assertionEnd", "end"].map((name) => [name, () => { seen.push(name); throw new Error("Oops"); }]));
    const { verdict } = await runEvals({ executor, observers: [observer], onWarning: (warning) => warnings.add(warning) });
    console.log(verdict, ...seen, ...warnings);`;
  expect(project.run("node", ["--input-type=module", "-e", script]).stdout).toBe(
    "passed eval-attempt caseStart assertionStart assertionEnd end An observer failed: Oops\n",
  );
});
