// Plays the host's side of a Claude Code session against a project's hooks, with no agent.
import { randomUUID } from "node:crypto";
import type { Scratch } from "@checkrein/testkit";
import { brief, failure } from "../project.js";
import { CLAUDE_SETTINGS, fire, type Payload } from "./hooks.js";
import { perform, toToolCall, type Step, type ToolCall } from "./tools.js";
import { createTranscript, type Transcript } from "./transcript.js";

export interface Turn {
  /** Omitted when the agent goes on after a blocked stop. */
  prompt?: string;
  steps: readonly Step[];
  /** The agent's closing message. */
  says: string;
  /** A command of the agent's is still running when it stops. */
  leavesRunning?: boolean;
}

export interface Refusal {
  at: "step" | "stop";
  reason: string;
}

export class Session {
  readonly #scratch: Scratch;
  readonly #settingsFile: string;
  readonly #id = randomUUID();
  readonly #transcript: Transcript;
  readonly #knownFiles = new Set<string>();
  #turnFields = {};
  #wasBlocked = false;

  private constructor(scratch: Scratch, settingsFile: string) {
    this.#scratch = scratch;
    this.#settingsFile = settingsFile;
    this.#transcript = createTranscript(scratch, this.#id);
  }

  static async start(scratch: Scratch, settingsFile: string = CLAUDE_SETTINGS): Promise<Session> {
    const session = new Session(scratch, settingsFile);
    await session.#fire("SessionStart", { source: "startup" });
    return session;
  }

  /** Call it once for each turn. A refused step ends the turn, since later steps may depend on it. */
  async play({ prompt, steps, says, leavesRunning = false }: Turn): Promise<Refusal | undefined> {
    if (prompt !== undefined) await this.submit(prompt);
    for (const step of steps) {
      for (const call of this.#callsFor(step)) {
        const reason = await this.#callTool(call, "run" in step ? step.seenAs : undefined);
        if (reason !== undefined) return { at: "step", reason };
      }
    }
    return this.#stop(says, leavesRunning);
  }

  async submit(prompt: string): Promise<void> {
    this.#turnFields = { prompt_id: randomUUID(), permission_mode: "default" };
    this.#wasBlocked = false;
    const reason = await this.#fire("UserPromptSubmit", { prompt });
    if (reason !== undefined) throw failure(`the prompt itself was refused: ${brief(reason)}`);
    this.#transcript.add("user", prompt);
  }

  /** What a hook would be sent for an event, at this point of the session. */
  payload(event: string, fields: object): Payload {
    const source = { session_id: this.#id, transcript_path: this.#transcript.file, cwd: this.#scratch.root };
    return { ...source, ...this.#turnFields, hook_event_name: event, ...fields };
  }

  #fire(event: string, fields: object): Promise<string | undefined> {
    return fire(this.#scratch, this.#settingsFile, this.payload(event, fields));
  }

  /** The host makes an agent read a file before it changes it. */
  #callsFor(step: Step): ToolCall[] {
    const call = toToolCall(this.#scratch, step);
    if (call.name === "Bash") return [call];
    const { file_path } = call.input;
    const mustRead = call.name !== "Read" && !this.#knownFiles.has(file_path) && this.#scratch.exists(file_path);
    this.#knownFiles.add(file_path);
    return mustRead ? [{ name: "Read", input: { file_path } }, call] : [call];
  }

  /** With `seenAs`, hooks are shown that command instead: it stands for a program that no guard can read. */
  async #callTool(call: ToolCall, seenAs?: string): Promise<string | undefined> {
    const fields = toolFields(seenAs === undefined ? call : toToolCall(this.#scratch, { run: seenAs }));
    this.#transcript.add("assistant", [{ type: "tool_use", id: fields.tool_use_id, ...call }]);
    const reason = await this.#fire("PreToolUse", fields);
    if (reason !== undefined) return reason;

    const result = await perform(this.#scratch, call);
    this.#transcript.add("user", [
      { type: "tool_result", tool_use_id: fields.tool_use_id, content: result.text, is_error: result.hasFailed },
    ]);
    // The action has happened, so whatever these two answer is only advice.
    if (result.hasFailed)
      await this.#fire("PostToolUseFailure", { ...fields, error: result.text, is_interrupt: false });
    else await this.#fire("PostToolUse", { ...fields, tool_response: result.response });
    return undefined;
  }

  async #stop(says: string, leavesRunning: boolean): Promise<Refusal | undefined> {
    this.#transcript.add("assistant", [{ type: "text", text: says }]);
    const reason = await this.#fire("Stop", {
      stop_hook_active: this.#wasBlocked,
      last_assistant_message: says,
      background_tasks: leavesRunning ? [{ type: "shell", status: "running" }] : [],
    });
    if (reason === undefined) return undefined;
    this.#wasBlocked = true;
    return { at: "stop", reason };
  }
}

/** The fields that a call's pre and post payloads share. */
export function toolFields({ name, input }: ToolCall): { tool_name: string; tool_input: object; tool_use_id: string } {
  return { tool_name: name, tool_input: input, tool_use_id: `toolu_${randomUUID().replaceAll("-", "")}` };
}
