// Reads `--output-format stream-json`.
import type { Payload } from "@checkrein/adapters-core";
import {
  isProviderFault,
  objectsIn,
  textIn,
  type Agent,
  type AgentEvent,
  type AgentResult,
  type Report,
} from "@checkrein/adapters-core/driver";
import { Spending } from "./spending.js";

const ENDINGS = new Map<string, AgentResult["ending"]>([
  ["error_max_turns", "limit"],
  ["error_max_budget_usd", "limit"],
  ["error_max_structured_output_retries", "invalid-output"],
]);

export class ClaudeStream {
  /** The call that a hook put off, if the last turn ended at one. */
  deferred: Payload | undefined;
  readonly #agent: Agent;
  readonly #spending: Spending;
  readonly #earlierTool: string;
  #isReady = false;
  #report: Report = {};

  /** `earlierTool` names a result whose call was made by an earlier process. */
  constructor(agent: Agent, isResumed: boolean, earlierTool = "") {
    this.#earlierTool = earlierTool;
    this.#agent = agent;
    this.#spending = new Spending(isResumed);
  }

  get report(): Report {
    return { ...this.#report, modelCalls: this.#spending.modelCalls };
  }

  async take(line: Payload): Promise<void> {
    for (const event of this.#eventsIn(line)) await this.#agent.emit(event);
  }

  #eventsIn(line: Payload): AgentEvent[] {
    const message = line.optionalObject("message");
    const parentId = line.optionalText("parent_tool_use_id");
    const blocks = objectsIn(message?.raw("content"));
    switch (line.optionalText("type")) {
      case "system":
        return this.#ready(line);
      case "assistant":
        return [
          ...blocks.flatMap((block) => said(block, parentId)),
          ...(message ? this.#spending.afterMessage(message) : []),
        ];
      case "user":
        return blocks.flatMap((block) => this.#toolResult(block, line));
      case "result":
        // A run has one result for each turn, and a later turn need not repeat the output.
        this.#report = { ...reportIn(line), output: line.raw("structured_output") ?? this.#report.output };
        this.deferred =
          line.optionalText("stop_reason") === "tool_deferred" ? line.optionalObject("deferred_tool_use") : undefined;
        return this.#spending.afterResult(line);
      default:
        return [];
    }
  }

  #ready(line: Payload): AgentEvent[] {
    if (line.optionalText("subtype") !== "init" || this.#isReady) return [];
    this.#isReady = true;
    const [sessionId, model, version] = ["session_id", "model", "claude_code_version"].map((key) =>
      line.optionalText(key),
    );
    return [{ kind: "ready", sessionId, model, version }];
  }

  #toolResult(block: Payload, line: Payload): AgentEvent[] {
    if (block.optionalText("type") !== "tool_result") return [];
    const id = block.optionalText("tool_use_id") ?? "";
    return [
      {
        kind: "tool-result",
        id,
        name: this.#agent.openCalls.get(id) ?? this.#earlierTool,
        text: textIn(block.raw("content")),
        isError: block.flag("is_error"),
        parentId: line.optionalText("parent_tool_use_id"),
        content: block.raw("content"),
        structuredContent: line.optionalObject("tool_use_result")?.raw("structuredContent"),
      },
    ];
  }
}

function said(block: Payload, parentId: string | undefined): AgentEvent[] {
  const text = block.optionalText("text", "thinking");
  const type = block.optionalText("type");
  if (text) return [{ kind: type === "thinking" ? "reasoning" : "message", text, parentId }];
  if (type !== "tool_use") return [];
  const [id = "", name = ""] = [block.optionalText("id"), block.optionalText("name")];
  return [{ kind: "tool-call", id, name, input: block.raw("input"), parentId }];
}

function reportIn(result: Payload): Report {
  const subtype = result.optionalText("subtype") ?? "success";
  const text = result.optionalText("result");
  const sessionId = result.optionalText("session_id");
  // A failed request, such as one over a rate limit, has the subtype "success".
  if (subtype === "success" && !result.flag("is_error")) return { ending: "done", text, sessionId };
  const problem = result.texts("errors").join("\n") || text || `Claude Code ended with ${subtype}.`;
  const isInfraError =
    result.optionalText("terminal_reason") === "api_error" &&
    isProviderFault(result.optionalNumber("api_error_status"));
  return { ending: ENDINGS.get(subtype) ?? "error", problem, sessionId, ...(isInfraError && { isInfraError }) };
}
