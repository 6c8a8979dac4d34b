// Questions and approvals, over Claude Code's control channel on stdin and stdout.
import { asPayload, type Payload } from "@checkrein/adapters-core";
import { objectsIn, type Agent } from "@checkrein/adapters-core/driver";
import { answeredInput } from "./questions.js";

export const CONTROL_FLAGS = ["--input-format", "stream-json", "--permission-prompt-tool", "stdio"];

/** A result does not show whether another turn is waiting. With this, Claude Code says when it is idle. */
export const CONTROL_ENV = { CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1" };

const DENIED = "The user did not allow this.";

export class ControlChannel {
  readonly #agent: Agent;
  readonly #askTool: string;
  #hasBackgroundWork = false;
  #tellsState = false;

  constructor(agent: Agent, askTool: string) {
    this.#askTool = askTool;
    this.#agent = agent;
  }

  sendPrompt(content: string): void {
    this.#send({ type: "user", message: { role: "user", content } });
  }

  /** A resumed session waits for its client to speak before it makes a deferred call. */
  goOn(): void {
    this.#send({ type: "control_request", request_id: "initialize", request: { subtype: "initialize" } });
  }

  async take(line: Payload): Promise<void> {
    const type = line.optionalText("type");
    const subtype = line.optionalText("subtype");
    if (type === "control_request") await this.#respond(line);
    if (subtype === "background_tasks_changed") this.#hasBackgroundWork = objectsIn(line.raw("tasks")).length > 0;
    if (subtype === "session_state_changed") this.#tellsState = true;

    // It runs until its input ends. Background work leads to another turn, which may need answers too.
    const isResult = type === "result";
    const isIdle = this.#tellsState
      ? subtype === "session_state_changed" && line.optionalText("state") === "idle"
      : isResult;
    if ((isIdle && !this.#hasBackgroundWork) || (isResult && line.flag("is_error"))) this.#agent.endInput();
  }

  async #respond(line: Payload): Promise<void> {
    const id = line.optionalText("request_id") ?? "";
    const request = line.optionalObject("request");
    const outcome =
      request?.optionalText("subtype") === "can_use_tool"
        ? { subtype: "success", response: await this.#decide(id, request) }
        : { subtype: "error", error: "checkrein does not handle this request." };
    this.#send({ type: "control_response", response: { request_id: id, ...outcome } });
  }

  async #decide(id: string, request: Payload): Promise<object> {
    const tool = request.optionalText("tool_name") ?? "";
    const input = request.raw("input") ?? {};
    if (tool === this.#askTool) return this.#answer(id, input);

    const subject = asPayload(input)?.optionalText("command", "file_path", "url") ?? JSON.stringify(input);
    const context = { tool, input, reason: request.optionalText("decision_reason") };
    const answer = await this.#agent.ask({ kind: "approve", id, request: `${tool}: ${subject}`, context });
    if (answer?.approved) return { behavior: "allow", updatedInput: input };
    return { behavior: "deny", message: answer?.reason ?? DENIED };
  }

  async #answer(id: string, input: unknown): Promise<object> {
    const updatedInput = await answeredInput(this.#agent, id, input);
    return updatedInput ? { behavior: "allow", updatedInput } : { behavior: "deny", message: DENIED };
  }

  #send(message: object): void {
    this.#agent.send(`${JSON.stringify(message)}\n`);
  }
}
