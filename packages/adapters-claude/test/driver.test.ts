import type { AgentEvent, AgentTask } from "@checkrein/adapters-core/driver";
import { createFakeAgent, createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { claudeCodeDriver, type ClaudeCodeDriverOptions } from "../src/driver.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

async function run(body: string, task: Partial<AgentTask> = {}, options?: ClaudeCodeDriverOptions) {
  const agent = createFakeAgent(scratch, "claude", body);
  const events: AgentEvent[] = [];
  const onEvent = (event: AgentEvent) => void events.push(event);
  const result = await claudeCodeDriver(options).run({
    prompt: "Go.",
    cwd: scratch.root,
    env: agent.env,
    onEvent,
    ...task,
  });
  return { result, events, starts: agent.starts(), received: agent.received() };
}

const printing = (...lines: object[]) => `print(...${JSON.stringify(lines)});`;
const tokens = (input: number, output: number) => ({ input, output, cacheRead: 0, cacheCreation: 0 });

const INIT = { type: "system", subtype: "init", session_id: "s1", model: "opus", claude_code_version: "2.1.358" };
const assistant = (id: string, block: object, parent: string | null = null) => ({
  type: "assistant",
  message: { id, content: [block], usage: { input_tokens: 100, output_tokens: 1 } },
  parent_tool_use_id: parent,
});
const resultLine = (fields: object = {}) => ({
  type: "result",
  subtype: "success",
  is_error: false,
  result: "Finished.",
  session_id: "s1",
  total_cost_usd: 0.5,
  usage: { input_tokens: 100, output_tokens: 10 },
  ...fields,
});
const byModel = (inputTokens: number, costUSD: number) => ({
  opus: { inputTokens, outputTokens: inputTokens / 10, costUSD },
});

describe("the command line", () => {
  it("is the plain one for a task with no onInterrupt", async () => {
    const { starts, received } = await run("await readAll();", { maxTurns: 40 });

    expect(starts).toEqual([
      "-p Go. --permission-mode acceptEdits --max-turns 40 --output-format stream-json --verbose".split(" "),
    ]);
    expect(received).toEqual([""]);
  });

  it.each(["--help", "x".repeat(200_000), "a\0b"])("leaves an awkward prompt to stdin (%#)", async (prompt) => {
    const { starts, received } = await run("await readAll();", { prompt });

    expect(starts[0]?.slice(0, 2)).toEqual(["-p", "--permission-mode"]);
    expect(received).toEqual([prompt]);
  });

  it("carries the task's settings", async () => {
    const task = { access: "read", model: "opus", effort: "low", maxCostUsd: 2, resume: "s0" } as const;
    const options = { extraArgs: ["--add-dir", "lib"], allowedTools: ["WebFetch"] };
    const { starts, events } = await run("", { ...task, allowedCommands: ["npm test", "a) Edit (b"] }, options);

    expect(starts[0]?.join("|")).toBe(
      "-p|Go.|--permission-mode|default|--output-format|stream-json|--verbose|--model|opus|--effort|low" +
        "|--max-budget-usd|2|--resume|s0|--add-dir|lib|--allowedTools|Bash(npm test:*)|WebFetch",
    );
    expect(events).toEqual([{ kind: "log", text: expect.stringContaining("a) Edit (b") }]);
  });

  it("says how to install a missing program", async () => {
    await expect(run("", {}, { command: "no-such-claude" })).rejects.toMatchObject({
      code: "CHECKREIN_NO_AGENT",
      message: expect.stringContaining("npm install -g @anthropic-ai/claude-code"),
    });
  });
});

describe("the stream", () => {
  it("becomes events, whose usage adds up to the result's", async () => {
    const toolResult = { type: "tool_result", tool_use_id: "t1", content: "Exit code 3", is_error: true };
    const { result, events } = await run(
      printing(
        INIT,
        assistant("m1", { type: "thinking", thinking: "Hm." }),
        assistant("m1", { type: "tool_use", id: "t1", name: "Bash", input: { command: "ls" } }),
        { type: "user", message: { content: [toolResult, null, 7] } },
        assistant("m2", { type: "text", text: "Aside." }, "t0"),
        resultLine({ modelUsage: byModel(200, 0.5) }),
      ),
    );

    expect(events).toEqual([
      { kind: "ready", sessionId: "s1", model: "opus", version: "2.1.358" },
      { kind: "reasoning", text: "Hm." },
      { kind: "usage", usage: tokens(100, 1) },
      { kind: "tool-call", id: "t1", name: "Bash", input: { command: "ls" } },
      { kind: "tool-result", id: "t1", name: "Bash", text: "Exit code 3", content: "Exit code 3", isError: true },
      { kind: "message", text: "Aside.", parentId: "t0" },
      { kind: "usage", usage: tokens(100, 1) },
      { kind: "usage", usage: tokens(0, 18), costUsd: 0.5 },
    ]);
    expect(result).toMatchObject({
      ending: "done",
      text: "Finished.",
      usage: tokens(200, 20),
      costUsd: 0.5,
      modelCalls: 2,
    });
  });

  it.each([
    ["two results", undefined, [{}, { total_cost_usd: 0.75 }], tokens(200, 20), 0.75],
    [
      "a resume",
      "s1",
      [{ modelUsage: byModel(900, 0.5), model_usage_since_last_result: byModel(100, 0.125) }],
      tokens(100, 10),
      0.125,
    ],
    ["a resume with only the session's cost", "s1", [{ modelUsage: byModel(900, 0.5) }], tokens(100, 10), undefined],
  ])("counts this run alone over %s", async (_, resume, results, usage, costUsd) => {
    const { result } = await run(printing(INIT, ...results.map((fields) => resultLine(fields))), { resume });
    expect([result.usage, result.costUsd]).toEqual([usage, costUsd]);
  });

  it.each([
    [{ subtype: "error_max_turns", is_error: true, errors: ["Too many turns"] }, "limit", "Too many turns"],
    [{ is_error: true, result: "API Error: 429" }, "error", "API Error: 429"],
    [{}, "error", "`claude` exited with 1."],
  ])("ends on %j and exit 1, and keeps the cost", async (fields, ending, problem) => {
    const { result } = await run(`${printing(INIT, resultLine(fields))} process.exitCode = 1;`);
    expect(result).toMatchObject({ ending, problem, exit: 1, costUsd: 0.5 });
  });

  it.each([printing(assistant("m1", { type: "text", text: "Did it." })), 'console.log("Did it.");'])(
    "is done on exit 0 with no result (%#)",
    async (body) => {
      expect((await run(body)).result).toMatchObject({ ending: "done", text: "Did it." });
    },
  );

  it.each([
    ["reports on SIGINT", `${printing(resultLine({ is_error: true }))} process.exit();`, 0.5],
    ["ignores SIGINT", "", undefined],
  ])("is stopped when it %s", async (_, onSigint, costUsd) => {
    const stop = new AbortController();
    const body = `process.on("SIGINT", () => { ${onSigint} }); ${printing(INIT)} await hang();`;
    const { result } = await run(body, {
      signal: stop.signal,
      onEvent: () => {
        stop.abort();
      },
    });

    expect(result).toMatchObject({ ending: "aborted", exit: null, sessionId: "s1" });
    expect(result.costUsd).toBe(costUsd);
  });
});

describe("structured output", () => {
  const outputSchema = { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] };
  const giving = (...outputs: object[]) =>
    `print(${JSON.stringify(INIT)}, { ...${JSON.stringify(resultLine())}, structured_output: ${JSON.stringify(outputs)}[start] });`;

  it("is checked here too, and repaired within what is left of the budget", async () => {
    const $schema = "https://json-schema.org/draft/2020-12/schema";
    const { result, starts } = await run(giving({ ok: 1 }, { ok: true }), {
      outputSchema: { $schema, ...outputSchema },
      maxCostUsd: 2,
    });

    expect(result).toMatchObject({ ending: "done", output: { ok: true }, costUsd: 1, usage: tokens(200, 20) });
    expect(starts[1]?.[1]).toContain("/ok must be boolean");
    expect(starts[1]?.slice(-6)).toEqual([
      "--max-budget-usd",
      "1.5",
      "--json-schema",
      JSON.stringify(outputSchema),
      "--resume",
      "s1",
    ]);
  });

  it.each([
    [{}, 3],
    [{ maxRepairs: 0 }, 1],
    [{ maxCostUsd: 0.5 }, 1],
  ])("is given up on with %j after %i starts", async (limits, count) => {
    const { result, starts } = await run(giving({}, {}, {}, { ok: true }), { outputSchema, ...limits });
    expect([result.ending, result.output, starts.length]).toEqual(["invalid-output", undefined, count]);
  });

  it.each([{ type: "array" }, { type: "object", properties: { a: { "x-note": 1 } } }])(
    "goes in the prompt for %j",
    async (schema) => {
      const { starts } = await run("", { outputSchema: schema });

      expect(starts[0]).not.toContain("--json-schema");
      expect(starts[0]?.[1]).toContain(JSON.stringify(schema));
    },
  );
});

describe("the control channel", () => {
  const request = (fields: object) =>
    `${printing({ type: "control_request", request_id: "r", request: fields })} await readJson();`;
  const session = (middle: string) =>
    `await readJson(); ${printing(INIT)} ${middle} ${printing(resultLine())} await readJson();`;
  const response = (fields: object) => ({
    type: "control_response",
    response: { request_id: "r", subtype: "success", response: fields },
  });

  it.each([
    [true, { behavior: "allow", updatedInput: { command: "make" } }],
    [false, { behavior: "deny", message: "Because." }],
  ])("answers an approval with %s", async (approved, expected) => {
    const requests: string[] = [];
    const { result, received } = await run(
      session(request({ subtype: "can_use_tool", tool_name: "Bash", input: { command: "make" } })),
      {
        onInterrupt(interrupt) {
          if (interrupt.kind === "approve") requests.push(interrupt.request);
          return { kind: "approve", approved, reason: "Because." };
        },
      },
    );

    expect(requests).toEqual(["Bash: make"]);
    expect(received).toEqual([{ type: "user", message: { role: "user", content: "Go." } }, response(expected)]);
    expect(result).toMatchObject({ ending: "done", exit: 0 });
  });

  it.each([
    ["Any", { "Which?": "Any", "When?": "Any" }],
    ['{"Which?":["A","B"],"When?":"Now"}', { "Which?": "A, B", "When?": "Now" }],
  ])("answers two questions with %s", async (text, answers) => {
    const input = { questions: [{ question: "Which?" }, { question: "When?" }] };
    const body = session(request({ subtype: "can_use_tool", tool_name: "AskUserQuestion", input }));
    const { received } = await run(body, { onInterrupt: () => ({ kind: "ask", text }) });

    expect(received[1]).toEqual(response({ behavior: "allow", updatedInput: { ...input, answers } }));
  });

  it("stays open past a result while Claude Code is not idle", async () => {
    const state = (now: string) => printing({ type: "system", subtype: "session_state_changed", state: now });
    const secondTurn = request({ subtype: "can_use_tool", tool_name: "Bash", input: {} }) + printing(resultLine());
    const body = `await readJson(); ${state("running")} ${printing(resultLine())} ${secondTurn} ${state("idle")} await readJson();`;
    const { result, received } = await run(body, { onInterrupt: () => ({ kind: "approve", approved: true }) });

    expect(received[1]).toEqual(response({ behavior: "allow", updatedInput: {} }));
    expect(result).toMatchObject({ ending: "done", exit: 0 });
  });

  it("refuses a request that it does not know, so that the agent goes on", async () => {
    const { received } = await run(session(request({ subtype: "novel" })), {
      onInterrupt: () => ({ kind: "ask", text: "" }),
    });
    expect(received[1]).toMatchObject({ response: { request_id: "r", subtype: "error" } });
  });
});
