import { createFakeAgent } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { subprocess } from "../src/drivers/subprocess.js";
import { configOf, createSite, drive } from "./drive.js";

const READY = 'print({ type: "ready", agentId: "fake", agentVersion: "1.2" });';
const USAGE = { input: 5, output: 1, cacheRead: 0, cacheCreation: 0 };
const SPEND = `print({ type: "progress", id: "u", kind: "usage", payload: ${JSON.stringify(USAGE)} });`;

async function run(body: string, config: object = {}, stopAt?: string) {
  const scratch = createSite();
  const fake = createFakeAgent(scratch, "agent", body);
  const env = { ...fake.env, OUTER: "yes" };
  return { scratch, fake, ...(await drive(scratch, subprocess, { command: "agent", ...config }, { env, stopAt })) };
}

describe("the subprocess driver", () => {
  it("passes events on as they were sent, and answers back", async () => {
    const { events, fake, log } = await run(`${READY}
      console.log("chatter");
      print({ type: "progress", id: "p", kind: "tool-call", payload: { name: 7 } });
      print({ type: "interrupt", kind: "ask", id: "q", question: "Colour?", context: { options: ["Blue"] } });
      await readJson();
      print({ type: "done", summary: { cost: 0.5 } });`);

    expect(events).toEqual([
      { type: "ready", agentId: "fake", agentVersion: "1.2" },
      { type: "progress", id: "p", kind: "tool-call", payload: { name: 7 } },
      { type: "interrupt", kind: "ask", id: "q", question: "Colour?", context: { options: ["Blue"] } },
      { type: "done", summary: { cost: 0.5 } },
    ]);
    expect(fake.received()).toEqual([{ type: "answer", id: "q", text: "Blue" }]);
    expect(log).toEqual(["chatter"]);
  });

  it.each([true, false])("sets the variables, with inheritEnv %s", async (inheritEnv) => {
    const { ready, runDir, artifactsDir } = await run(
      'print({ type: "ready", agentId: "a", detail: { ...process.env, cwd: process.cwd() } }, { type: "done" });',
      { inheritEnv, env: { OWN: "1" } },
    );

    expect(ready.detail).toMatchObject({
      cwd: runDir,
      OWN: "1",
      LUX_PROMPT: "Paint it.",
      LUX_CASE_ID: "a/case",
      LUX_RUN_DIR: runDir,
      CHECKREIN_ARTIFACTS_DIR: artifactsDir,
      LUX_ARTIFACT_SNAPSHOT_MODULE: expect.stringMatching(/^\/.*artifact-snapshot\.js$/),
    });
    expect(Object.hasOwn(ready.detail as object, "OUTER")).toBe(inheritEnv);
  });

  it.each([
    ["a crash", `${READY} process.exit(3);`, "error", undefined],
    ["a crash before ready", "process.exit(3);", "error", true],
    ["a reported outage", `${READY} print({ type: "error", reason: "Down", infra: true });`, "error", true],
    ["prose about one", `${READY} print({ type: "error", reason: "429 rate limit" });`, "error", undefined],
    [
      "endless questions",
      `${READY} do print({ type: "interrupt", kind: "ask", id: "q", question: "?" }); while (await readJson());`,
      "max-interactions",
      undefined,
    ],
  ])("tells whose fault is %s", async (_, body, exitReason, infra) => {
    const { last, events } = await run(body, { maxInterrupts: 2 });
    const error = events.find((event) => event.type === "error");

    expect([error?.exitReason, error?.infra]).toEqual([exitReason, infra]);
    expect(last).toBe(error);
    expect(events.filter(({ type }) => type === "interrupt")).toHaveLength(exitReason === "error" ? 0 : 2);
  });

  it("ends a silent agent", async () => {
    const { last } = await run(`${READY} await hang();`, { idleTimeoutMs: 50 });
    expect(last).toMatchObject({ type: "error", exitReason: "idle-timeout" });
  });

  it("reports what a quiesced agent had spent", async () => {
    const { last } = await run(`${READY} ${SPEND} await hang();`, {}, "usage");
    expect(last).toMatchObject({ type: "error", summary: { usage: USAGE } });
  });

  it("fails to start a missing program", async () => {
    await expect(run("", { command: "no-such-agent" })).rejects.toMatchObject({ code: "CHECKREIN_NO_AGENT" });
  });

  it("runs a plain command in the workspace, out of reach of the repository around it", async () => {
    const script = "cat seed.txt -; git rev-parse 2>/dev/null || echo ' No repository.'";
    const { events, log } = await run("", { command: "sh", args: ["-c", script], protocol: "plain" });

    expect(events).toMatchObject([
      { type: "ready", agentId: "sh" },
      { kind: "agent-message", payload: { text: "seedPaint it. No repository." } },
      { type: "done" },
    ]);
    expect(log).toEqual([]);
  });

  it("translates a custom protocol", async () => {
    const parseEvent = (line: string) => [{ tag: "ready", ready: { agentId: line } }, { tag: "done" }];
    const { events } = await run("console.log(await readAll());", {
      protocol: "custom",
      parseEvent,
      formatPrompt: (prompt: string) => prompt.toUpperCase(),
      closeStdinAfterPrompt: true,
    });
    expect(events).toEqual([{ type: "ready", agentId: "PAINT IT." }, { type: "done" }]);
  });

  it("reads all that an agent printed just before it exited", async () => {
    const scratch = createSite();
    const args = ["-c", `echo '{"type":"ready","agentId":"a"}'; echo '{"type":"done"}'`];
    const runs = await Promise.all(
      Array.from({ length: 100 }, () => drive(scratch, subprocess, { command: "sh", args })),
    );
    expect(new Set(runs.map(({ events }) => events.map(({ type }) => type).join()))).toEqual(new Set(["ready,done"]));
  });

  it.each([
    [{ command: "a", protocl: "plain" }, 'Did you mean "protocol"?'],
    [{ command: "a", protocol: "custom" }, "parseEvent: "],
    [{ command: "a", parseEvent: () => null }, "parseEvent: "],
    [{}, "command: "],
  ])("refuses %j", (config, message) => {
    expect(() => configOf(subprocess, config)).toThrow(message);
  });
});
