import { createFakeAgent, createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";
import {
  subprocessDriver,
  type AgentEvent,
  type AgentTask,
  type Interrupt,
  type InterruptAnswer,
  type SubprocessDriverOptions,
} from "../src/driver.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

const READY = 'print({ type: "ready", agentId: "mine", agentVersion: "2" });';
const DONE = 'print({ type: "done" });';
const progress = (kind: string, payload: object) =>
  `print(${JSON.stringify({ type: "progress", id: "p", kind, payload })});`;
const interrupt = (fields: object) => `print(${JSON.stringify({ type: "interrupt", ...fields })});`;

async function run(body: string, task: Partial<AgentTask> = {}, options: Partial<SubprocessDriverOptions> = {}) {
  const agent = createFakeAgent(scratch, "agent", body);
  const events: AgentEvent[] = [];
  const result = await subprocessDriver({ command: "agent", protocol: "jsonl", ...options }).run({
    prompt: "Go.",
    cwd: scratch.root,
    env: agent.env,
    onEvent: (event) => void events.push(event),
    ...task,
  });
  return { result, events, received: agent.received() };
}

describe("the wire protocol", () => {
  it("turns lines into events, and prefers the summary's figures", async () => {
    const summary = { usage: { input: 9, output: 8, cacheRead: 7 }, cost: 0.5, modelCalls: 3, unpricedModelCalls: 1 };
    const content = [{ type: "text", text: "found" }];
    const { result, events } = await run(`
      console.log("Warming up");
      ${READY}
      ${progress("tool-call", { name: "search", input: { q: 1 }, toolUseId: "t", parentToolUseId: "up" })}
      ${progress("tool-result", { name: "search", toolUseId: "t", content, structuredContent: { n: 1 }, durationMs: 4 })}
      ${progress("usage", { input: 1, output: 2, label: "plan" })}
      ${progress("mcp-tools-list", { tools: [] })}
      ${progress("agent-message", { text: "Finished." })}
      print({ type: "done", summary: ${JSON.stringify(summary)} });`);

    expect(events).toEqual([
      { kind: "log", stream: "stdout", text: "Warming up" },
      { kind: "ready", agentId: "mine", version: "2" },
      { kind: "tool-call", id: "t", name: "search", input: { q: 1 }, parentId: "up" },
      {
        kind: "tool-result",
        id: "t",
        name: "search",
        text: "found",
        isError: false,
        content,
        structuredContent: { n: 1 },
        durationMs: 4,
      },
      { kind: "usage", usage: { input: 1, output: 2, cacheRead: 0, cacheCreation: 0 }, label: "plan" },
      { kind: "progress", id: "p", name: "mcp-tools-list", payload: { tools: [] } },
      { kind: "message", text: "Finished." },
    ]);
    expect(result).toMatchObject({ ending: "done", text: "Finished.", usage: summary.usage, costUsd: 0.5 });
    expect(result).toMatchObject({ modelCalls: 3, unpricedModelCalls: 1, exit: 0 });
  });

  it("sums the turns of a run that fails", async () => {
    const turn = progress("usage", { input: 5, output: 1, cost: 0.25 });
    const { result } = await run(`${READY} ${turn} ${turn} print({ type: "error", reason: "Rate limit." });`);

    expect(result).toMatchObject({ ending: "error", problem: "Rate limit.", usage: { input: 10 }, costUsd: 0.5 });
  });

  it.each([
    ["exits with no last event", READY, "error", "before it had finished"],
    ["is done before it is ready", DONE, "error", 'before "ready"'],
    ["reports a limit", 'print({ type: "error", reason: "Too many.", exitReason: "limit" });', "limit", "Too many."],
    ["asks with no question", READY + interrupt({ kind: "ask", id: "1" }), "error", '"question"'],
    ["needs a custom answer from nobody", READY + interrupt({ kind: "custom", id: "1" }), "error", "onInterrupt"],
  ])("an agent that %s is not done", async (_, body, ending, problem) => {
    expect((await run(body)).result).toMatchObject({ ending, problem: expect.stringContaining(problem) });
  });

  it.each([
    ["reports an error and fails", 'print({ type: "error", reason: "Late." }); process.exitCode = 3;', 3],
    ["hangs", "await hang();", null],
  ])("an agent that is done, and then %s, stays done", async (_, rest, exit) => {
    expect((await run(READY + DONE + rest)).result).toMatchObject({ ending: "done", exit });
  });

  it("never misses the lines of an agent that exits at once", async () => {
    const command = `echo '{"type":"ready","agentId":"a"}'; printf '{"type":"done"}'`;
    const driver = subprocessDriver({ command, shell: true, protocol: "jsonl" });
    const pair = () => Promise.all([0, 1].map(() => driver.run({ prompt: "", cwd: scratch.root })));
    const endings = new Set<string>();
    for (let round = 0; round < 100; round += 1) for (const { ending } of await pair()) endings.add(ending);

    expect([...endings]).toEqual(["done"]);
  });

  it("cuts a long line, and reads on", async () => {
    const { result, events } = await run(
      READY + progress("agent-message", { text: "x".repeat(500) }) + DONE,
      {},
      { maxLineBytes: 100 },
    );

    expect(events[1]).toMatchObject({ kind: "log", text: expect.stringMatching(/^.{100}\[\d+ bytes cut\]$/) });
    expect(result.ending).toBe("done");
  });

  it("does not take other lines as a sign of life", async () => {
    const { result } = await run(`${READY} setInterval(() => print({ type: "noise" }), 10);`, { idleTimeoutMs: 500 });
    expect(result.ending).toBe("idle-timeout");
  });

  it.each([
    ["Go.", "3 3 3 read"],
    ["x".repeat(200_000), "  200000 read"],
  ])("passes the prompt in a file, and in variables where it fits (%#)", async (prompt, expected) => {
    const { result } = await run(
      `const { CHECKREIN_PROMPT, LUX_PROMPT, CHECKREIN_PROMPT_FILE, CHECKREIN_ACCESS } = process.env;
      const seen = [CHECKREIN_PROMPT?.length, LUX_PROMPT?.length, fs.statSync(CHECKREIN_PROMPT_FILE).size, CHECKREIN_ACCESS];
      ${READY} print({ type: "progress", kind: "agent-message", payload: { text: seen.join(" ") } }); ${DONE}`,
      { prompt, access: "read" },
    );
    expect(result.text).toBe(expected);
  });

  it("validates an output in the summary", async () => {
    const body = `${READY} print({ type: "done", summary: { output: 7 } });`;

    expect((await run(body, { outputSchema: { type: "number" } })).result).toMatchObject({ ending: "done", output: 7 });
    expect((await run(body, { outputSchema: { type: "string" } })).result.ending).toBe("invalid-output");
  });
});

describe("interrupts", () => {
  const ASK = { kind: "ask", id: "a", question: "Which?", context: { options: ["A"] } };
  const APPROVE = { kind: "approve", id: "b", request: "Deploy" };
  const CUSTOM = { kind: "custom", id: "c", payload: [1] };
  const asking = (...all: object[]) =>
    `${READY} ${all.map(interrupt).join("")} ${"await readJson();".repeat(all.length)} ${DONE}`;

  it("are answered one at a time, in order", async () => {
    const answers: InterruptAnswer[] = [
      { kind: "ask", text: "A" },
      { kind: "approve", approved: true },
      { kind: "approve", approved: false, reason: "No." },
      { kind: "custom", payload: [2] },
    ];
    const story: (Interrupt | "answered")[] = [];
    const { result, received } = await run(asking(ASK, APPROVE, APPROVE, CUSTOM), {
      async onInterrupt(asked) {
        story.push(asked);
        await new Promise(setImmediate);
        story.push("answered");
        return answers.shift() as InterruptAnswer;
      },
    });

    expect(story).toEqual([ASK, APPROVE, APPROVE, CUSTOM].flatMap((asked) => [asked, "answered"]));
    expect(received).toEqual([
      { type: "answer", id: "a", text: "A" },
      { type: "approve", id: "b" },
      { type: "deny", id: "b", reason: "No." },
      { type: "customToolResponse", id: "c", payload: [2] },
    ]);
    expect(result.ending).toBe("done");
  });

  it("are denied with nobody to ask", async () => {
    const { received } = await run(asking(APPROVE, ASK));
    expect(received).toMatchObject([{ type: "deny" }, { type: "answer", text: expect.stringContaining("Nobody") }]);
  });

  it("hold the idle clock, but not the deadline", async () => {
    let wanted: AbortSignal | undefined;
    const onInterrupt = (_: Interrupt, signal: AbortSignal) => new Promise<never>(() => (wanted = signal));
    const command = `echo '{"type":"ready"}'; echo '${JSON.stringify({ type: "interrupt", ...ASK })}'; sleep 600`;
    const { result } = await run("", { onInterrupt, idleTimeoutMs: 3000, timeoutMs: 4000 }, { command, shell: true });

    expect(result.ending).toBe("timeout");
    expect(wanted?.aborted).toBe(true);
  });

  it("are given up when the agent exits", async () => {
    const onInterrupt = () => new Promise<never>(() => undefined);
    const { result } = await run(`${READY} ${interrupt(ASK)} process.exitCode = 2;`, { onInterrupt });
    expect(result).toMatchObject({ ending: "error", exit: 2 });
  });

  it.each([
    [APPROVE, { kind: "ask", text: "yes" }],
    [APPROVE, { kind: "approve", approved: "no" }],
    [APPROVE, undefined],
    [ASK, { kind: "ask", answer: "Tabs" }],
  ])("reject a malformed answer to %j: %j", async (interrupt, answer) => {
    const running = run(asking(interrupt), { onInterrupt: () => answer as InterruptAnswer });
    await expect(running).rejects.toMatchObject({ code: "CHECKREIN_BAD_ANSWER" });
  });
});

describe("a custom protocol", () => {
  const options: Partial<SubprocessDriverOptions> = {
    protocol: "custom",
    formatPrompt: (prompt) => `${JSON.stringify({ task: prompt })}\n`,
    formatAnswer: (answer) => `${JSON.stringify({ reply: answer })}\n`,
    parseEvent(line) {
      if (line === "HELLO") return { tag: "ready", ready: { agentId: "mine" } };
      if (line === "ASK") return { tag: "interrupt", interrupt: { kind: "ask", id: "1", question: "Which?" } };
      if (line === "BOOM") throw new Error("Unknown word.");
      if (line !== "BYE") return null;
      return [{ tag: "progress", progress: { kind: "agent-message", payload: { text: "Bye." } } }, { tag: "done" }];
    },
  };

  it("is translated both ways", async () => {
    const body = 'await readJson(); console.log("HELLO\\nnoise\\nASK"); await readJson(); console.log("BYE");';
    const { result, events, received } = await run(body, { onInterrupt: () => ({ kind: "ask", text: "A" }) }, options);

    expect(received).toEqual([{ task: "Go." }, { reply: { kind: "ask", id: "1", text: "A" } }]);
    expect(events.map(({ kind }) => kind)).toEqual(["ready", "log", "message"]);
    expect(result).toMatchObject({ ending: "done", text: "Bye." });
  });

  it("ends on a line that its parser throws for", async () => {
    const { result } = await run('console.log("BOOM");', {}, options);
    expect(result).toMatchObject({ ending: "error", problem: 'parseEvent failed on the line "BOOM": Unknown word.' });
  });

  it("can close stdin after the prompt", async () => {
    const { received } = await run(
      'await readAll(); console.log("HELLO\\nBYE");',
      {},
      { ...options, closeStdinAfterPrompt: true },
    );
    expect(received).toEqual(['{"task":"Go."}\n']);
  });

  it.each<Partial<SubprocessDriverOptions>>([
    { protocol: "custom" },
    { parseEvent: () => null },
    { command: " " },
    { maxLineBytes: 0 },
  ])("%o is refused", (bad) => {
    expect(() => subprocessDriver({ command: "agent", protocol: "jsonl", ...bad })).toThrow(
      expect.objectContaining({ code: "CHECKREIN_BAD_DRIVER" }),
    );
  });
});
