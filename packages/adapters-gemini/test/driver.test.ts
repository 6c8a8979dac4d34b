import type { AgentEvent, AgentTask } from "@checkrein/adapters-core/driver";
import { createFakeAgent, createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";
import { geminiCliDriver, type GeminiCliDriverOptions } from "../src/driver.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

async function run(body: string, task: Partial<AgentTask> = {}, options?: GeminiCliDriverOptions) {
  const agent = createFakeAgent(scratch, "gemini", body);
  const events: AgentEvent[] = [];
  const onEvent = (event: AgentEvent) => void events.push(event);
  const result = await geminiCliDriver(options).run({
    prompt: "Go.",
    cwd: scratch.root,
    env: agent.env,
    onEvent,
    ...task,
  });
  return { result, events, starts: agent.starts(), received: agent.received() };
}

const printing = (...lines: object[]) => `print(...${JSON.stringify(lines)});`;

const INIT = { type: "init", session_id: "s1", model: "gemini-2.5-pro" };
const CALL = { type: "tool_use", tool_name: "replace", tool_id: "t1", parameters: { file_path: "a" } };
const SUCCESS = { type: "result", status: "success", stats: { input_tokens: 100, output_tokens: 10, cached: 30 } };
const piece = (content: string) => ({ type: "message", role: "assistant", content, delta: true });

describe("the command line", () => {
  it("allows edits, and only the named commands", async () => {
    const allowedCommands = ["npm test", "a,run_shell_command,b"];
    const { starts, events } = await run(
      "",
      { model: "pro", allowedCommands },
      { trustProject: true, extraArgs: ["-d"] },
    );

    expect(starts.map((args) => args.join("|"))).toEqual([
      "-p|Go.|-o|stream-json|--approval-mode|auto_edit|-m|pro|--skip-trust|--allowed-tools|run_shell_command(npm test)|-d",
    ]);
    expect(events).toEqual([{ kind: "log", text: expect.stringContaining("a,run_shell_command,b") }]);
  });

  it("leaves a prompt that starts with a dash to stdin", async () => {
    const { starts, received } = await run("await readAll();", { prompt: "--yolo", access: "read" });

    expect(starts).toEqual([["-o", "stream-json", "--approval-mode", "default"]]);
    expect(received).toEqual(["--yolo"]);
  });
});

describe("the stream", () => {
  it("becomes events, with a message's pieces joined", async () => {
    const prompt = { type: "message", role: "user", content: "Go." };
    const failed = { type: "tool_result", tool_id: "t1", status: "error", error: { message: "No such file" } };
    const { result, events } = await run(
      printing(INIT, prompt, piece("On it."), CALL, failed, piece("Fini"), piece("shed."), SUCCESS),
    );

    const usage = { input: 70, output: 10, cacheRead: 30, cacheCreation: 0 };
    expect(events).toEqual([
      { kind: "ready", sessionId: "s1", model: "gemini-2.5-pro" },
      { kind: "message", text: "On it." },
      { kind: "tool-call", id: "t1", name: "replace", input: { file_path: "a" } },
      { kind: "tool-result", id: "t1", name: "replace", text: "No such file", isError: true },
      { kind: "message", text: "Finished." },
      { kind: "usage", usage },
    ]);
    expect(result).toMatchObject({ ending: "done", text: "Finished.", sessionId: "s1", usage });
  });

  it("counts thinking as output", async () => {
    const { result } = await run(printing(INIT, { ...SUCCESS, stats: { ...SUCCESS.stats, total_tokens: 610 } }));

    expect(result.usage).toEqual({ input: 70, output: 510, cacheRead: 30, cacheCreation: 0 });
  });

  it.each([
    [[piece("Did it.")], { ending: "done", text: "Did it." }],
    [[CALL], { ending: "error", problem: "`gemini` exited before it had finished its turn." }],
    [
      [
        { type: "error", message: "Loop found" },
        { type: "result", status: "error" },
      ],
      { ending: "error", problem: "Loop found" },
    ],
    [
      [{ type: "result", status: "error", error: { type: "FatalTurnLimitedError", message: "Max" } }],
      { ending: "limit" },
    ],
  ])("ends after %j and exit 0", async (lines, expected) => {
    expect((await run(printing(INIT, ...lines))).result).toMatchObject(expected);
  });
});

it("asks for an output in the prompt, and repairs it by resuming", async () => {
  const body = `${printing(INIT)} if (start === 0) ${printing(piece("Seven."))} else ${printing(piece("7"))} ${printing(SUCCESS)}`;
  const { result, starts } = await run(body, { outputSchema: { type: "number" } });

  expect(starts[0]?.[1]).toContain('{"type":"number"}');
  expect(starts[1]?.slice(-2)).toEqual(["--resume", "s1"]);
  expect(result).toMatchObject({ ending: "done", output: 7, usage: { input: 140, cacheRead: 60 } });
});
