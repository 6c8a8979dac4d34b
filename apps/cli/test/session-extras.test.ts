// The root doc, the board, the log of instructions, sounds and the resync, through the wired hooks.
import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { describe, expect, it, vi } from "vitest";
import { handleHook } from "../src/handle-hook.js";
import { governed, scratch } from "./harness.js";

const ROOT_DOC = { workflow: { rootDoc: { enabled: true } } };
const APEX = { extends: ["apex"], workflow: { sounds: { enabled: false } } };
const CLAUDE_MD = "../home/.claude/CLAUDE.md";
const START = { source: "startup" };
const PROMPT = { prompt: "Go on." };

describe("the root doc", () => {
  it("weakness 14: is not resent with every prompt, but after a change and a compaction", () => {
    const project = governed({ config: ROOT_DOC });
    project.write({ [CLAUDE_MD]: "\uFEFFBe brief.\r\n" });
    const session = project.session();
    const sent = (event: string, fields: object) => /\nBe \w+\.$/.exec(session.send(event, fields).reason)?.[0].trim();
    expect(session.send("SessionStart", START)).toMatchObject({
      reason: expect.stringMatching(/Branch: [^]*\nBe brief\.$/),
      notice: expect.stringContaining("CLAUDE.md injected"),
    });
    expect([sent("SessionStart", START), sent("UserPromptSubmit", PROMPT)]).toEqual([undefined, undefined]);
    project.write({ [CLAUDE_MD]: "Be kind." });
    expect([sent("UserPromptSubmit", PROMPT), sent("UserPromptSubmit", PROMPT)]).toEqual(["Be kind.", undefined]);
    const compacted = { source: "compact" };
    expect([sent("SessionStart", compacted), sent("SessionStart", compacted)]).toEqual(["Be kind.", undefined]);
  });

  it("is never cut, and comes apart from the briefing if it is long", () => {
    const project = governed({ config: ROOT_DOC });
    const text = Array.from({ length: 3000 }, (_, index) => `Rule ${index}.`).join("\n");
    project.write({ [CLAUDE_MD]: text });
    const session = project.session();
    expect(session.send("SessionStart", START).reason).not.toContain("Rule 0.");
    expect(session.send("UserPromptSubmit", PROMPT).reason).toContain(`CLAUDE.md.\n${text}`);
    expect(session.send("UserPromptSubmit", PROMPT).reason).toBe("");
  });

  it.each([
    ["codex", {}, "for codex"],
    ["codex", { CODEX_HOME: "moved" }, "for moved"],
    ["kimi", {}, "for kimi"],
    ["gemini-cli", {}, "for claude"],
  ])("on %s with %j is the one %s, once", async (host, variables, text) => {
    const project = scratch({ files: { "checkrein.config.json": JSON.stringify(APEX) } });
    project.write({
      [CLAUDE_MD]: "for claude",
      "../home/.codex/AGENTS.md": "for codex",
      "../home/moved/AGENTS.md": "for moved",
      "../home/.kimi-code/AGENTS.md": "for kimi",
    });
    const env = { ...project.env, ...("CODEX_HOME" in variables && { CODEX_HOME: path.join(project.home, "moved") }) };
    let said = "";
    for (const hook_event_name of ["SessionStart", host === "gemini-cli" ? "BeforeAgent" : "UserPromptSubmit"]) {
      said += (
        await handleHook(host, { hook_event_name, session_id: "s" }, { cwd: project.root, now: Date.now(), env })
      ).stdout;
    }
    expect(said.match(/(?<=\\n)for \w+/g)).toEqual([text]);
  });
});

describe("the board", () => {
  const files = { ".claude/BOARD.md": `Ship it.\n${"More.\n".repeat(2000)}` };

  it("is in the briefing, cut and counted, with the preset only", () => {
    const { reason, notice } = governed({ config: APEX, files }).session().send("SessionStart", START);
    const [board = ""] = /Ship it\.[^]*characters cut.*/.exec(reason) ?? [];
    expect(board.length).toBeGreaterThan(3900);
    expect(board.length).toBeLessThanOrEqual(4000);
    expect(notice).toMatch(/briefed the agent: \d parts, \d+ characters/);
    expect(governed({ files }).session().send("SessionStart", START).reason).not.toContain("Ship it");
  });

  it("is not followed out of the project", () => {
    const project = governed({ config: { workflow: { board: { file: "BOARD.md" } } } });
    project.write({ "../home/private": "Private." });
    fs.symlinkSync(path.join(project.home, "private"), path.join(project.root, "BOARD.md"));
    const { reason, notice } = project.session().send("SessionStart", START);
    expect(reason).toMatch(/^(?![^]*Private)[^]*Branch/);
    expect(notice).toContain("leads out of the project");
  });
});

it("logs a loaded file of instructions once, and wires that only on request", () => {
  expect(governed().read(".claude/settings.json")).not.toContain("InstructionsLoaded");
  const project = governed({ config: { workflow: { logInstructions: true } } });
  const session = project.session();
  session.env.CHECKREIN_NOW = String(Date.now());
  for (let sibling = 0; sibling < 2; sibling++) {
    expect(session.reply("InstructionsLoaded", { file_path: "/a/CLAUDE.md", load_reason: "include" }).stdout).toBe("");
  }
  expect(JSON.parse(project.cli("log", "--json").stdout).decisions).toMatchObject([
    { title: expect.stringContaining("/a/CLAUDE.md"), reason: "include" },
  ]);
});

describe("sounds", () => {
  /** Its player names its file, and then plays until the test's project is removed. */
  function listening(host: "claude-code" | "codex", sounds: object = { enabled: true }) {
    const project = governed({ host, config: { workflow: { sounds } }, files: { "my sound.wav": "" } });
    const bin = linkTools(path.join(project.folder, "bin"));
    const player = '#!/bin/sh\necho "$1" >> "$HOME/played"\nwhile test -d "$HOME"; do sleep 0.2; done\n';
    fs.writeFileSync(path.join(project.folder, "bin/paplay"), player, { mode: 0o755 });
    const session = project.session();
    session.env.PATH = bin;
    const heard = () =>
      vi.waitFor(() => /^(.+)\n$/.exec(project.read("../home/played"))?.[1] ?? expect.unreachable(), 10_000);
    return { project, session: session.start(), heard };
  }

  it("plays a tone of its own when Codex's turn ends, not when it is sent back, and does not wait", async () => {
    const { session, heard } = listening("codex", { stop: "missing.wav" });
    expect(session.writeUnseen({ "value.js": "bad" }).stop().decision).toBe("block");
    expect(session.writeUnseen({ "value.js": "fine" }).stop().decision).toBe("pass");
    const wav = fs.readFileSync(await heard());
    expect([wav.toString("latin1", 0, 4), wav.toString("latin1", 8, 12), wav.readUInt32LE(40)]).toEqual([
      "RIFF",
      "WAVE",
      wav.length - 44,
    ]);
    expect(new Set(wav.subarray(44)).size).toBeGreaterThan(100);
  });

  it("on Claude Code plays only for an idle teammate with a notice, from the configured file", async () => {
    const { project, session, heard } = listening("claude-code", { human: "my sound.wav" });
    session.stop();
    session.send("TeammateIdle", { teammate_name: "a" });
    session.send("PostToolUse", {
      tool_name: "Write",
      tool_input: { file_path: path.join(project.root, "gone.md"), content: "" },
    });
    expect(session.send("TeammateIdle", { teammate_name: "a" }).notice).toContain("gone.md");
    expect(await heard()).toBe(path.join(project.root, "my sound.wav"));
  });

  it("lets a stop through when the player cannot start, or there is none", () => {
    const { project, session } = listening("codex");
    project.write({ "../bin/paplay": "#!/nowhere\n" });
    expect(session.stop()).toMatchObject({ decision: "pass", notice: expect.stringContaining("the sound") });
    fs.rmSync(path.join(project.folder, "bin/paplay"));
    expect(session.stop()).toMatchObject({ decision: "pass", notice: "" });
  });
});

it.each([
  ["codex", true],
  ["claude-code", false],
] as const)("a start on %s resyncs Codex's agents: %s", (host, isResynced) => {
  const project = governed({ host, config: { workflow: { resync: { marketplace: "team" } } } });
  project.write({ "../home/.codex/plugins/cache/team/pack/1.0.0/agents/a.toml": 'name = "a"\n' });
  const { notice } = project.session().send("SessionStart", START);
  expect([notice.includes("agents/a.toml"), project.exists("../home/.codex/agents/a.toml")]).toEqual([
    isResynced,
    isResynced,
  ]);
});
