// Reads `-o stream-json`.
import type { Payload } from "@checkrein/adapters-core";
import { BoundedText, usageIn, type Agent, type AgentEvent, type Report } from "@checkrein/adapters-core/driver";

export class GeminiStream {
  readonly #agent: Agent;
  /** A message comes in pieces, and ends where anything else begins. */
  #pieces: BoundedText | undefined;
  #lastError: string | undefined;
  #report: Report | undefined;

  constructor(agent: Agent) {
    this.#agent = agent;
  }

  async take(line: Payload): Promise<boolean> {
    const type = line.optionalText("type");
    if (type === undefined) return false;
    if (type === "message" && line.optionalText("role") === "assistant") {
      (this.#pieces ??= new BoundedText()).add(line.optionalText("content") ?? "");
      return true;
    }
    await this.#endMessage();
    const event = this.#eventIn(type, line);
    if (event) await this.#agent.emit(event);
    return true;
  }

  async close(): Promise<Report> {
    await this.#endMessage();
    // When a hook asks for an approval, it quits in the middle of that call, with exit 0.
    return this.#report ?? (this.#agent.openCalls.size > 0 ? { ending: "error" } : {});
  }

  async #endMessage(): Promise<void> {
    const text = this.#pieces?.toString();
    this.#pieces = undefined;
    if (text) await this.#agent.emit({ kind: "message", text });
  }

  #eventIn(type: string, line: Payload): AgentEvent | undefined {
    const id = line.optionalText("tool_id") ?? "";
    switch (type) {
      case "init":
        return { kind: "ready", sessionId: line.optionalText("session_id"), model: line.optionalText("model") };
      case "tool_use":
        return { kind: "tool-call", id, name: line.optionalText("tool_name") ?? "", input: line.raw("parameters") };
      case "tool_result":
        return {
          kind: "tool-result",
          id,
          name: this.#agent.openCalls.get(id) ?? "",
          text: line.optionalText("output") ?? line.optionalObject("error")?.optionalText("message") ?? "",
          isError: line.optionalText("status") === "error",
        };
      case "error":
        this.#lastError = line.optionalText("message");
        return { kind: "log", text: this.#lastError ?? "" };
      case "result":
        this.#report = this.#reportIn(line);
        return usageEvent(line.optionalObject("stats"));
      default:
        return undefined;
    }
  }

  #reportIn(result: Payload): Report {
    if (result.optionalText("status") !== "error") return { ending: "done" };
    const error = result.optionalObject("error");
    const message = error?.optionalText("message") ?? "";
    // It gives no status, but marks a failed request, and passes on Google's name for a bad one.
    const isInfraError = message.startsWith("[API Error:") && !/INVALID_ARGUMENT|exceeds the maximum/.test(message);
    return {
      ...(isInfraError && { isInfraError }),
      ending: error?.optionalText("type") === "FatalTurnLimitedError" ? "limit" : "error",
      problem: error?.optionalText("message") ?? this.#lastError,
    };
  }
}

/** The figures are those of this process, also after a resume. */
function usageEvent(stats: Payload | undefined): AgentEvent | undefined {
  if (!stats) return undefined;
  const usage = usageIn(stats, { input: "input_tokens", output: "output_tokens", cacheRead: "cached" });
  // Thinking is billed as output, but shows only in the total.
  const output = Math.max(usage.output, (stats.optionalNumber("total_tokens") ?? 0) - usage.input);
  return { kind: "usage", usage: { ...usage, input: Math.max(0, usage.input - usage.cacheRead), output } };
}
