import type { AgentEvent, AgentTask, Interrupt, InterruptAnswer } from "@checkrein/adapters-core/driver";
import { createFakeAgent, createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { codexDriver, type CodexDriverOptions } from "../src/driver.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

async function run(body: string, task: Partial<AgentTask> = {}, options?: CodexDriverOptions) {
  const agent = createFakeAgent(scratch, "codex", body);
  const events: AgentEvent[] = [];
  const onEvent = (event: AgentEvent) => void events.push(event);
  const result = await codexDriver(options).run({ prompt: "Go.", cwd: scratch.root, env: agent.env, onEvent, ...task });
  return { result, events, starts: agent.starts(), received: agent.received() };
}

const printing = (...lines: object[]) => `print(...${JSON.stringify(lines)});`;
const tokens = (input: number, output: number, cacheRead = 0) => ({ input, output, cacheRead, cacheCreation: 0 });

describe("codex exec", () => {
  const started = (id: string) => ({ type: "thread.started", thread_id: id });
  const completed = (item: object) => ({ type: "item.completed", item });
  const turnEnd = (input: number) => ({
    type: "turn.completed",
    usage: { input_tokens: input, cached_input_tokens: 40, output_tokens: 30 },
  });

  function writeTranscript(threadId: string, ...inputTotals: number[]) {
    const lines = inputTotals.map((input) => ({
      payload: { type: "token_count", info: { total_token_usage: { input_tokens: input, output_tokens: 20 } } },
    }));
    const file = `${scratch.home}/.codex/sessions/2026/01/02/rollout-2026-${threadId}.jsonl`;
    scratch.write({
      [file]: `${lines.map((line) => JSON.stringify(line)).join("\n")}\n{"payload":{"type":"token_count"`,
    });
  }

  it("gets the plain command line, and the prompt on stdin", async () => {
    const { result, starts, received } = await run("await readAll();", { maxTurns: 40, allowedCommands: ["npm test"] });

    expect(starts).toEqual(["exec -c approval_policy=never -c sandbox_mode=workspace-write --json -".split(" ")]);
    expect(received).toEqual(["Go."]);
    expect(result.ending).toBe("done");
  });

  it("gets the task's settings", async () => {
    const { starts } = await run(
      "",
      { access: "read", model: "mini", effort: "low", resume: "t0" },
      { extraArgs: ["--oss"] },
    );

    expect(starts[0]?.join(" ")).toBe(
      "exec -c approval_policy=never -c sandbox_mode=read-only --json -m mini -c model_reasoning_effort=low --oss resume t0 -",
    );
  });

  it("has its lines turned into events", async () => {
    const command = { id: "i1", type: "command_execution", command: "make" };
    const found = { content: [{ type: "text", text: "hit" }], structured_content: { n: 1 } };
    const { result, events } = await run(
      printing(
        started("t1"),
        completed({ id: "i0", type: "error", message: "A mere warning." }),
        { type: "item.started", item: command },
        completed({ ...command, aggregated_output: "no rule\n", exit_code: 2, status: "failed" }),
        completed({
          id: "i2",
          type: "mcp_tool_call",
          server: "docs",
          tool: "find",
          arguments: { q: 1 },
          result: found,
        }),
        completed({ id: "i3", type: "agent_message", text: "Finished." }),
        turnEnd(300),
      ),
    );

    expect(events).toEqual([
      { kind: "ready", sessionId: "t1" },
      { kind: "log", text: "A mere warning." },
      { kind: "tool-call", id: "i1", name: "command_execution", input: { command: "make" } },
      { kind: "tool-result", id: "i1", name: "command_execution", text: "no rule\n", isError: true },
      { kind: "tool-call", id: "i2", name: "mcp__docs__find", input: { q: 1 } },
      {
        kind: "tool-result",
        id: "i2",
        name: "mcp__docs__find",
        text: "hit",
        isError: false,
        content: found.content,
        structuredContent: { n: 1 },
      },
      { kind: "message", text: "Finished." },
      { kind: "usage", usage: tokens(260, 30, 40) },
    ]);
    expect(result).toMatchObject({ ending: "done", text: "Finished.", sessionId: "t1", usage: tokens(260, 30, 40) });
  });

  it("has a resumed thread's earlier usage taken off, or none reported", async () => {
    writeTranscript("known", 100, 200);
    const usageAfter = async (resume: string) =>
      (await run(printing(started(resume), turnEnd(300)), { resume })).result.usage;

    expect(await usageAfter("known")).toEqual(tokens(60, 10, 40));
    expect(await usageAfter("unknown")).toBeUndefined();
  });

  it("shows what a failed turn spent", async () => {
    writeTranscript("failed", 200);
    const lines = printing(started("failed"), { type: "turn.failed", error: { message: "Rate limit." } });
    const { result } = await run(`${lines} process.exitCode = 1;`);

    expect(result).toMatchObject({ ending: "error", problem: "Rate limit.", exit: 1, usage: tokens(200, 20) });
  });

  const closed = {
    type: "object",
    properties: { ok: { type: "boolean" } },
    required: ["ok"],
    additionalProperties: false,
  };
  const around = (inner: object) => ({ ...closed, properties: { ok: inner } });

  it.each([
    [closed, true],
    [around({ type: "array", items: { anyOf: [closed, { type: "null" }] } }), true],
    [{ ...closed, required: [] }, false],
    [{ ...closed, additionalProperties: true }, false],
    [around({ type: "array", items: { ...closed, required: [] } }), false],
    [around({ oneOf: [closed] }), false],
    [around({}), false],
    [{ type: "array", items: closed }, false],
  ])("gets %j as a strict schema: %s", async (outputSchema, isStrict) => {
    const body = `await readAll();
      if (args.includes("--output-schema")) console.log("Got " + fs.readFileSync(args[args.indexOf("--output-schema") + 1], "utf8"));`;
    const { result, received } = await run(body, { outputSchema });

    expect(result.text).toBe(isStrict ? `Got ${JSON.stringify(outputSchema)}` : "");
    expect(String(received[0]).includes(JSON.stringify(outputSchema))).toBe(!isStrict);
  });
});

describe("codex app-server", () => {
  const note = (method: string, params: object) => ({ method, params: { threadId: "t1", ...params } });
  const spent = (totalTokens: number) =>
    note("thread/tokenUsage/updated", {
      tokenUsage: { total: { totalTokens }, last: { inputTokens: 100, cachedInputTokens: 40, outputTokens: 10 } },
    });
  const said = (text: string, threadId = "t1") =>
    note("item/completed", { threadId, item: { type: "agentMessage", id: "m", text } });
  const TURN_END = printing(note("turn/completed", { turn: { status: "completed" } }));

  const serving = (turn: string) => `
    print({ id: (await readJson()).id, result: { userAgent: "checkrein/0.177.3 (Linux)" } });
    await readJson();
    print({ id: (await readJson()).id, result: { thread: { id: "t1" }, model: "mini" } });
    ${printing(spent(500))}
    print({ id: (await readJson()).id, result: {} });
    ${printing(note("turn/started", {}))}
    ${turn}
    await readJson();`;
  const onInterrupt = (): InterruptAnswer => ({ kind: "approve", approved: false });

  it("resumes a thread, and counts only this turn's requests", async () => {
    const subAgent = [said("Aside.", "t2"), note("turn/completed", { threadId: "t2", turn: { status: "failed" } })];
    const body = serving(printing(spent(610), spent(610), said("Finished."), ...subAgent, spent(720)) + TURN_END);
    const { result, events, received } = await run(body, { onInterrupt, resume: "t1", effort: "low" });

    expect(received).toMatchObject([
      { method: "initialize" },
      { method: "initialized" },
      {
        method: "thread/resume",
        params: { threadId: "t1", cwd: scratch.root, sandbox: "workspace-write", approvalPolicy: "on-request" },
      },
      { method: "turn/start", params: { threadId: "t1", input: [{ type: "text", text: "Go." }], effort: "low" } },
    ]);
    expect(events[0]).toEqual({ kind: "ready", sessionId: "t1", model: "mini", version: "0.177.3" });
    expect(result).toMatchObject({
      ending: "done",
      text: "Finished.",
      usage: tokens(120, 20, 80),
      modelCalls: 2,
      exit: 0,
    });
  });

  const yes: InterruptAnswer = { kind: "approve", approved: true };
  const no: InterruptAnswer = { kind: "approve", approved: false };
  const permissions = { network: { enabled: true } };
  const questions = [
    { id: "a", question: "Which?" },
    { id: "b", question: "When?" },
  ];
  const form = { message: "Name?", requestedSchema: { properties: { name: {} } } };

  it.each<[string, object, Partial<Interrupt>, InterruptAnswer, object]>([
    [
      "item/commandExecution/requestApproval",
      { command: "make" },
      { request: "command_execution: make" },
      yes,
      { decision: "accept" },
    ],
    [
      "item/fileChange/requestApproval",
      { reason: "Outside" },
      { request: "file_change: Outside" },
      no,
      { decision: "decline" },
    ],
    ["item/permissions/requestApproval", { permissions }, { kind: "approve" }, yes, { permissions, scope: "turn" }],
    ["item/permissions/requestApproval", { permissions }, { kind: "approve" }, no, { permissions: {}, scope: "turn" }],
    [
      "item/tool/requestUserInput",
      { questions },
      { question: "Which?\nWhen?" },
      { kind: "ask", text: '{"Which?":"A","b":"Now"}' },
      { answers: { a: { answers: ["A"] }, b: { answers: ["Now"] } } },
    ],
    [
      "mcpServer/elicitation/request",
      form,
      { question: "Name?" },
      { kind: "ask", text: "Ada" },
      { action: "accept", content: { name: "Ada" } },
    ],
    ["mcpServer/elicitation/request", { message: "Allow?" }, { request: "Allow?" }, no, { action: "decline" }],
    [
      "item/tool/call",
      { tool: "t" },
      { payload: { tool: "t" } },
      { kind: "custom", payload: [1] },
      { success: true, contentItems: [{ type: "inputText", text: "[1]" }] },
    ],
  ])("answers %s", async (method, params, expected, answer, result) => {
    const asked: Interrupt[] = [];
    const { received } = await run(serving(`${printing({ id: 0, method, params })} await readJson(); ${TURN_END}`), {
      onInterrupt(interrupt) {
        asked.push(interrupt);
        return answer;
      },
    });

    expect(asked).toMatchObject([expected]);
    expect(received.at(-1)).toEqual({ id: 0, result });
  });

  it("refuses a request that it does not know, so that the agent goes on", async () => {
    const { received } = await run(serving(`${printing({ id: "x", method: "novel" })} await readJson(); ${TURN_END}`), {
      onInterrupt,
    });
    expect(received.at(-1)).toMatchObject({ id: "x", error: { code: -32_601 } });
  });

  it.each([
    [
      serving(printing(note("turn/completed", { turn: { status: "failed", error: { message: "Rate limit." } } }))),
      "Rate limit.",
    ],
    ['print({ id: (await readJson()).id, error: { message: "Bad config." } });', "Bad config."],
    ["", "`codex` exited before it had finished its turn."],
  ])("fails with the reason (%#)", async (body, problem) => {
    expect((await run(body, { onInterrupt })).result).toMatchObject({ ending: "error", problem });
  });
});
