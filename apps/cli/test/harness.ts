// Drives the built CLI, and the hook commands that it wired, as a user and a host would.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createScratch, type Scratch, type ScratchOptions } from "@checkrein/testkit";
import { expect, onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/bin.cjs", import.meta.url));
const SETTINGS = { "claude-code": ".claude/settings.json", codex: ".codex/hooks.json" };
type Host = keyof typeof SETTINGS;

export function scratch(options?: ScratchOptions) {
  const project = createScratch(options);
  onTestFinished(() => {
    project.remove();
  });
  return { ...project, cli: (...args: string[]) => project.run("node", [BIN, ...args]) };
}

/** Red while `value.js` holds the word "bad". Each run adds a line to a file outside the project. */
const CHECK = `const fs = require("node:fs");
fs.appendFileSync(process.env.HOME + "/runs", "x");
const words = fs.readFileSync("value.js", "utf8").match(/bad\\w*/g) ?? [];
for (const word of words) console.log("FAIL " + word + " after " + Math.random() + "ms");
process.exit(words.length ? 1 : 0);`;

/** A committed project with checkrein wired in. */
export function governed({
  host = "claude-code",
  config = {},
  ...options
}: ScratchOptions & { host?: Host; config?: object } = {}) {
  const files = {
    "value.js": "good\n",
    "check.cjs": CHECK,
    "checkrein.config.json": JSON.stringify({ checks: { test: "node check.cjs" }, ...config }),
    ...options.files,
  };
  const project = scratch({ ...options, files });
  expect(project.cli("init", host, "--yes")).toMatchObject({ exit: 0 });
  if (options.git !== "empty") project.commit("Add checkrein");
  return {
    ...project,
    runs: () => (project.exists("../home/runs") ? project.read("../home/runs").length : 0),
    session: (root = project.root) => new Session(project, host, root),
  };
}

interface Reply {
  decision: "pass" | "ask" | "deny" | "block";
  /** What the model reads. */
  reason: string;
  /** What the human reads. */
  notice: string;
}

export const SILENCE: Reply = { decision: "pass", reason: "", notice: "" };

export class Session {
  readonly #project: Scratch;
  readonly #host: Host;
  readonly #root: string;
  readonly #id = randomUUID();
  cwd: string;
  env: Record<string, string> = {};

  constructor(project: Scratch, host: Host, root: string) {
    this.#project = project;
    this.#host = host;
    this.#root = this.cwd = root;
  }

  #runHook(event: string, input: string | Buffer) {
    const settings = JSON.parse(this.#project.read(path.join(this.#root, SETTINGS[this.#host])));
    const isClaude = this.#host === "claude-code";
    const env = { ...(isClaude && { CLAUDE_PROJECT_DIR: this.#root }), ...this.env };
    const command = settings.hooks[event][0].hooks[0].command;
    return this.#project.run("sh", ["-c", command], { input, env, cwd: isClaude ? this.cwd : this.#root });
  }

  #payload(event: string, fields: object) {
    return JSON.stringify({ session_id: this.#id, cwd: this.cwd, hook_event_name: event, ...fields });
  }

  /** For an event that is refused by an exit code. */
  reply(event: string, fields: object = {}) {
    return this.#runHook(event, this.#payload(event, fields));
  }

  sendRaw(event: string, input: string | Buffer): Reply {
    const result = this.#runHook(event, input);
    expect(result).toMatchObject({ exit: 0, stderr: "" });
    const { decision, reason, systemMessage, hookSpecificOutput: specific } = JSON.parse(result.stdout || "{}");
    return {
      decision: specific?.permissionDecision ?? decision ?? "pass",
      reason: specific?.permissionDecisionReason ?? reason ?? specific?.additionalContext ?? "",
      notice: systemMessage ?? "",
    };
  }

  send(event: string, fields: object = {}): Reply {
    return this.sendRaw(event, this.#payload(event, fields));
  }

  start(): this {
    this.send("SessionStart", { source: "startup" });
    return this.prompt();
  }

  prompt(prompt = "Go on.", fields: object = {}): this {
    this.send("UserPromptSubmit", { prompt, ...fields });
    return this;
  }

  /** Asks for a verdict. Nothing is run. */
  attempt(tool_name: string, tool_input: object): Reply {
    return this.send("PreToolUse", { tool_name, tool_input, tool_use_id: randomUUID() });
  }

  /** A call that goes ahead, as if the user said yes to any question. Returns the reply to its result. */
  call(tool_name: string, tool_input: object, act: () => void): Reply {
    const fields = { tool_name, tool_input, tool_use_id: randomUUID() };
    expect(this.send("PreToolUse", fields).decision).not.toBe("deny");
    act();
    return this.send("PostToolUse", fields);
  }

  shell(command: string): this {
    this.call("Bash", { command }, () => {
      expect(this.#project.run("sh", ["-c", command], { cwd: this.cwd })).toMatchObject({ exit: 0 });
    });
    return this;
  }

  /** Changes files by a means that no guard can read, as a program of the agent's own could. */
  writeUnseen(files: Record<string, string>): this {
    this.call("Bash", { command: "./generate" }, () => {
      this.#project.write(files);
    });
    return this;
  }

  write(file: string, content: string): Reply {
    const file_path = path.join(this.#root, file);
    return this.call("Write", { file_path, content }, () => {
      this.#project.write({ [file_path]: content });
    });
  }

  stop(fields: object = {}): Reply {
    return this.send("Stop", fields);
  }
}

export const blocked = (reason: string | RegExp) => ({ decision: "block", reason: expect.stringMatching(reason) });
export const denied = (reason: string | RegExp) => ({ decision: "deny", reason: expect.stringMatching(reason) });
export const told = (notice: string | RegExp) => ({ decision: "pass", notice: expect.stringMatching(notice) });
export const DONE = told(/^checkrein: DONE/);
