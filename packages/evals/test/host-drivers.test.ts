import fs from "node:fs";
import path from "node:path";
import { createFakeAgent } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { claudeCode } from "../src/hosts/claude-code.js";
import { codex } from "../src/hosts/codex.js";
import { geminiCli } from "../src/hosts/gemini-cli.js";
import type { DriverPlugin, Governor, Setting } from "../src/index.js";
import { configOf, createSite, drive, settingOf } from "./drive.js";

const INIT = `await readJson();
print({ type: "system", subtype: "init", session_id: "s", model: "m-1", claude_code_version: "2.0.0" });
const say = (text) => print({ type: "assistant", message: { content: [{ type: "text", text }] } });
const end = (result, more) => print({ type: "result", subtype: "success", session_id: "s", result, ...more });`;
const VERSION = 'if (args[0] === "--version") return console.log("some-cli 1.2.3");';
const PROGRAMS: Record<string, string> = { "claude-code": "claude", codex: "codex", "gemini-cli": "gemini" };

async function run(plugin: DriverPlugin, body: string, config: object = {}, setting: Partial<Setting> = {}) {
  const scratch = createSite({ "extra/file": "" });
  const fake = createFakeAgent(scratch, PROGRAMS[plugin.name] ?? "", body);
  const seen = await drive(scratch, plugin, config, { env: fake.env, ...setting });
  return { ...seen, scratch, fake, line: fake.starts().at(-1)?.join(" ") };
}

function fakeGovernor(hasBeenCalled: boolean) {
  const calls: string[] = [];
  const governor: Governor = {
    govern: ({ host }) => {
      calls.push(host);
      return Promise.resolve({
        env: { GOVERNED: "yes" },
        decisions: () => [{ kind: "denial", text: "No." }],
        hasBeenCalled: () => hasBeenCalled,
        release: () => Promise.resolve(void calls.push("release")),
      });
    },
  };
  return { governor, calls };
}

describe("the claude-code driver", () => {
  it("passes its options on", async () => {
    const config = {
      effort: "high",
      pluginDirs: ["extra"],
      addDirs: ["extra"],
      agent: "a",
      allowedTools: ["WebFetch"],
    };
    const { line, ready, scratch } = await run(claudeCode, `${INIT} end("");`, config);
    const extra = path.join(scratch.root, "extra");

    expect(ready).toEqual({ agentId: "claude-code", agentVersion: "2.0.0", model: "m-1" });
    expect(line).toContain(`--model claude-haiku-4-5 --effort high --plugin-dir ${extra} --add-dir ${extra} --agent a`);
    expect(line).toMatch(/--allowedTools Read Glob Grep Write Edit Bash WebFetch$/);
  });

  it("asks through the named tool, with what the agent had just said", async () => {
    const { events, fake } = await run(
      claudeCode,
      `${INIT} say("Two paints are left.");
      const request = { subtype: "can_use_tool", tool_name: "mcp__x__ask", input: { question: "Which?" } };
      print({ type: "control_request", request_id: "r", request });
      await readJson(); end("");`,
      { askToolName: "mcp__x__ask" },
    );

    expect(events[2]).toMatchObject({
      kind: "ask",
      question: "Which?",
      context: { recentText: "Two paints are left." },
    });
    expect(JSON.stringify(fake.received()[1])).toContain('"answers":{"Which?":"Blue"}');
  });

  it("takes a closing question for an interrupt only if told to, and adds up the turns", async () => {
    const body = `${INIT} end(start === 0 ? "Which paint?" : "Painted.", { total_cost_usd: 0.25, usage: { input_tokens: 3 } });`;
    const [plain, asking] = await Promise.all([
      run(claudeCode, body),
      run(claudeCode, body, { textQuestionFallback: true }),
    ]);

    expect(plain.fake.starts()).toHaveLength(1);
    expect(asking.line).toContain("--resume s");
    expect(asking.fake.received()[1]).toMatchObject({ message: { content: "Blue" } });
    expect(asking.last).toMatchObject({ type: "done", summary: { cost: 0.5, usage: { input: 6 } } });
  });

  it("counts closing questions against maxInterrupts", async () => {
    const { last } = await run(claudeCode, `${INIT} end("Sure?");`, { textQuestionFallback: true, maxInterrupts: 1 });
    expect(last).toMatchObject({ exitReason: "max-interactions" });
  });

  it.each([
    [{ terminal_reason: "api_error", api_error_status: 529 }, true],
    [{ terminal_reason: "api_error", api_error_status: 400 }, false],
    [{}, false],
  ])("tells whether %j is an infrastructure error", async (fields, isInfra) => {
    const { last } = await run(
      claudeCode,
      `${INIT} end("429 rate limit", { is_error: true, ...${JSON.stringify(fields)} });`,
    );
    expect([last?.type, last && "infra" in last]).toEqual(["error", isInfra]);
  });

  it("copies an isolated workspace back, deletions too", async () => {
    const body = `${INIT} fs.rmSync("seed.txt"); fs.writeFileSync("cwd.txt", process.cwd()); end("");`;
    const { artifactsDir } = await run(claudeCode, body, { isolation: {} });

    expect(fs.readdirSync(artifactsDir)).toEqual(["cwd.txt"]);
    expect(fs.existsSync(fs.readFileSync(path.join(artifactsDir, "cwd.txt"), "utf8"))).toBe(false);
  });
});

describe("a governed driver", () => {
  it("gives the decisions before done, and releases the workspace", async () => {
    const { governor, calls } = fakeGovernor(true);
    const { events } = await run(
      claudeCode,
      `${INIT} say(process.env.GOVERNED); end("");`,
      { governed: true },
      { governor },
    );

    expect(events.slice(1)).toMatchObject([
      { payload: { text: "yes" } },
      { kind: "checkrein-decision", payload: { kind: "denial" } },
      { type: "done" },
    ]);
    expect(calls).toEqual(["claude-code", "release"]);
  });

  it("does not pass off a run without hooks as governed", async () => {
    const { governor, calls } = fakeGovernor(false);
    const { last } = await run(claudeCode, `${INIT} end("");`, { governed: true }, { governor });

    expect(last).toMatchObject({ type: "error", infra: true, reason: expect.stringContaining("called no hook") });
    expect(calls).toContain("release");
  });

  it("releases the workspace when the host is missing", async () => {
    const { governor, calls } = fakeGovernor(true);
    await expect(run(geminiCli, "", { governed: true, command: "absent" }, { governor })).rejects.toThrow("not found");
    expect(calls).toContain("release");
  });
});

describe("the codex driver", () => {
  it("passes its options to exec", async () => {
    const { line, ready, scratch } = await run(
      codex,
      `${VERSION} print({ type: "thread.started", thread_id: "t" }, { type: "turn.completed" });`,
      {
        interactionMode: "exec",
        sandbox: "read-only",
        profile: "p",
        addDirs: ["extra"],
        ignoreRules: true,
        config: { a: { b: [1, 'x"'], c: { "d.e": true } } },
      },
    );

    expect(ready).toEqual({ agentId: "codex", agentVersion: "1.2.3", model: "gpt-5.4-mini" });
    expect(line).toBe(
      "exec -c approval_policy=never -c sandbox_mode=read-only --json -m gpt-5.4-mini -c model_reasoning_effort=low " +
        String.raw`--ephemeral -c a.b=[1,"x\""] -c a.c={"d.e"=true} ` +
        `-c sandbox_workspace_write.writable_roots=["${scratch.root}/extra"] --profile p --skip-git-repo-check --ignore-rules -`,
    );
  });
});

describe("a failed request", () => {
  const codexFails = (message: string) => [
    { type: "thread.started", thread_id: "t" },
    { type: "turn.failed", error: { message } },
  ];
  const geminiFails = (message: string) => [{ type: "init" }, { type: "result", status: "error", error: { message } }];

  it.each<[DriverPlugin, object[], boolean]>([
    [codex, codexFails("unexpected status 503 Service Unavailable"), true],
    [codex, codexFails("We’re currently experiencing high demand, which may cause temporary errors."), true],
    [codex, codexFails("unexpected status 400 Bad Request"), false],
    [codex, codexFails("Codex ran out of room in the model's context window."), false],
    [geminiCli, geminiFails("[API Error: RESOURCE_EXHAUSTED]"), true],
    [geminiCli, geminiFails("[API Error: INVALID_ARGUMENT]"), false],
    [geminiCli, geminiFails("Loop detected"), false],
  ])("is put down to the provider or the agent: %#", async (plugin, lines, isInfra) => {
    const config = plugin === codex ? { interactionMode: "exec" } : {};
    const { last } = await run(plugin, `${VERSION} print(...${JSON.stringify(lines)});`, config);
    expect([last?.type, last && "infra" in last]).toEqual(["error", isInfra]);
  });
});

describe("a host driver's config", () => {
  it.each<[DriverPlugin, object, string]>([
    [claudeCode, { modle: "x" }, 'Did you mean "model"?'],
    [claudeCode, { interactionMode: "defer-resume", extraArgs: ["--settings=x"] }, "extraArgs: --settings cannot"],
    [claudeCode, { isolation: {}, permissionMode: "plan" }, "permissionMode: "],
    [claudeCode, { isolation: {}, cwdMode: "runDir" }, "isolation: "],
    [claudeCode, { isolation: { allowRead: ["runs/one"] } }, '"isolation" hides'],
    [claudeCode, { isolation: { allowRead: ["."] } }, '"isolation" hides'],
    [claudeCode, { pluginDirs: ["absent"] }, '"pluginDirs" names'],
    [codex, { profile: "p" }, "profile: "],
    [codex, { isolation: {}, interactionMode: "exec" }, "interactionMode: "],
    [codex, { config: { a: null } }, "config.a: "],
    [geminiCli, { governed: true, cwd: "." }, "governed: "],
    [geminiCli, { governed: true }, "checkrein eval run"],
  ])("is refused before anything starts: %# ", (plugin, config, message) => {
    expect(() => plugin.inspect?.(configOf(plugin, config), settingOf(createSite()))).toThrow(message);
  });

  it.each<[DriverPlugin, string | undefined, number]>([
    [claudeCode, undefined, 1],
    [claudeCode, "sonnet", 1],
    [claudeCode, "claude-haiku-4-5", 0],
    [geminiCli, "gemini-flash-latest", 1],
    [codex, "gpt-5.5", 0],
  ])("warns of an unpinned model: %#", (plugin, model, warnings) => {
    const inspection = plugin.inspect?.(configOf(plugin, { model }), settingOf(createSite()));
    expect([inspection?.programs, inspection?.warnings?.length]).toEqual([[PROGRAMS[plugin.name]], warnings]);
  });
});
