// The protocol that any program can speak to be an agent. docs/reference/drivers.md describes it.
import { asPayload, type Payload } from "../payload.js";
import type { AgentEvent, AgentResult, Interrupt, InterruptAnswer, WireProgress } from "./agent-driver.js";
import type { Agent, Report } from "./conversation.js";
import { textIn } from "./json-lines.js";
import { usageIn } from "./usage.js";

/** One of the wire protocol's events, as `parseEvent` gives it. Each body has the fields of that line. */
export type WireEvent =
  | { tag: "ready"; ready: { agentId: string; agentVersion?: string; model?: string; detail?: unknown } }
  | { tag: "progress"; progress: WireProgress }
  | { tag: "interrupt"; interrupt: Interrupt }
  | { tag: "done"; done?: { summary?: unknown } }
  | { tag: "error"; error: { reason: string; exitReason?: string; infra?: boolean } };

export type WireAnswer = InterruptAnswer & { id: string };

const NOBODY = "Nobody is here to answer.";

const ENDINGS = new Map<string | undefined, AgentResult["ending"]>([
  ["idle-timeout", "idle-timeout"],
  ["limit", "limit"],
  ["max-interactions", "limit"],
]);

export class WireSession {
  readonly #agent: Agent;
  readonly #formatAnswer: (answer: WireAnswer) => string;
  readonly #keepsAsSent: boolean;
  #isReady = false;
  #report: Report | undefined;

  constructor(agent: Agent, formatAnswer: (answer: WireAnswer) => string = formatWireAnswer, keepsAsSent = false) {
    this.#keepsAsSent = keepsAsSent;
    this.#agent = agent;
    this.#formatAnswer = formatAnswer;
  }

  get report(): Report {
    return this.#report ?? { ending: "error" };
  }

  /** False for a type that is not in the protocol, and for all that follows the end. */
  async take(type: string | undefined, body: Payload): Promise<boolean> {
    if (this.#report) return false;
    if (!this.#isReady && (type === "interrupt" || type === "done")) {
      this.fail(`The agent sent "${type}" before "ready". It must send "ready" first.`);
    } else if (type === "ready") {
      this.#isReady = true;
      await this.#agent.emit(readyEvent(body));
    } else if (type === "progress") {
      const event = progressEvent(body, this.#agent.openCalls);
      await this.#agent.emit(this.#keepsAsSent ? { ...event, asSent: progressAsSent(body) } : event);
    } else if (type === "interrupt") {
      await this.#answer(body);
    } else if (type === "done") {
      this.#end({ ending: "done", ...summaryIn(body) });
    } else if (type === "error") {
      const problem = body.optionalText("reason") ?? "The agent reported an error, with no reason.";
      const ending = ENDINGS.get(body.optionalText("exitReason")) ?? "error";
      this.#end({ ending, problem, ...(body.flag("infra") && { isInfraError: true }), ...summaryIn(body) });
    } else {
      return false;
    }
    return true;
  }

  fail(problem: string): void {
    this.#end({ ending: "error", problem });
  }

  #end(report: Report): void {
    this.#report ??= report;
    this.#agent.finish();
  }

  async #answer(body: Payload): Promise<void> {
    const interrupt = interruptIn(body);
    if (!interrupt) {
      this.fail(
        'An "interrupt" needs an "id", and a "kind": "ask" with "question", "approve" with "request", or "custom".',
      );
      return;
    }
    const answer = (await this.#agent.ask(interrupt)) ?? unattendedAnswer(interrupt);
    if (answer) this.#agent.send(this.#formatAnswer({ ...answer, id: interrupt.id }));
    else this.fail(`Nothing answered the custom interrupt "${interrupt.id}". That takes an onInterrupt.`);
  }
}

function readyEvent(body: Payload): AgentEvent {
  return {
    kind: "ready",
    agentId: body.optionalText("agentId"),
    version: body.optionalText("agentVersion"),
    model: body.optionalText("model"),
    detail: body.raw("detail"),
  };
}

function progressAsSent(body: Payload): WireProgress {
  return { id: body.optionalText("id"), kind: body.optionalText("kind") ?? "", payload: body.raw("payload") };
}

function progressEvent(body: Payload, openCalls: ReadonlyMap<string, string>): AgentEvent {
  const name = body.optionalText("kind") ?? "";
  const payload = asPayload(body.raw("payload"));
  const known = payload && knownProgress(name, payload, openCalls);
  return known ?? { kind: "progress", name, payload: body.raw("payload"), id: body.optionalText("id") };
}

function knownProgress(kind: string, payload: Payload, openCalls: ReadonlyMap<string, string>): AgentEvent | undefined {
  const text = payload.optionalText("text");
  const id = payload.optionalText("toolUseId") ?? "";
  const name = payload.optionalText("name") ?? openCalls.get(id) ?? "";
  const parentId = payload.optionalText("parentToolUseId");
  switch (kind) {
    case "agent-message":
    case "reasoning":
      return text === undefined ? undefined : { kind: kind === "reasoning" ? kind : "message", text, parentId };
    case "usage":
      return {
        kind,
        usage: usageIn(payload.optionalObject("usage") ?? payload, {}),
        costUsd: payload.optionalNumber("cost"),
        label: payload.optionalText("label"),
      };
    case "tool-call":
      return { kind, id, name, input: payload.raw("input"), parentId };
    case "tool-result":
      return {
        kind,
        id,
        name,
        text: text ?? textIn(payload.raw("content")),
        isError: payload.flag("isError"),
        parentId,
        content: payload.raw("content"),
        structuredContent: payload.raw("structuredContent"),
        durationMs: payload.optionalNumber("durationMs"),
      };
    default:
      return undefined;
  }
}

function interruptIn(body: Payload): Interrupt | undefined {
  const [kind, id, question, request] = ["kind", "id", "question", "request"].map((key) => body.optionalText(key));
  const context = body.raw("context");
  if (id === undefined) return undefined;
  if (kind === "ask" && question !== undefined) return { kind, id, question, context };
  if (kind === "approve" && request !== undefined) return { kind, id, request, context };
  return kind === "custom" ? { kind, id, payload: body.raw("payload"), context } : undefined;
}

function unattendedAnswer({ kind }: Interrupt): InterruptAnswer | undefined {
  if (kind === "approve") return { kind, approved: false, reason: NOBODY };
  return kind === "ask" ? { kind, text: `${NOBODY} Use your own judgement.` } : undefined;
}

function summaryIn(body: Payload): Report {
  const summary = body.optionalObject("summary");
  const usage = summary?.optionalObject("usage");
  return {
    output: summary?.raw("output"),
    usage: usage && usageIn(usage, {}),
    costUsd: summary?.optionalNumber("cost"),
    modelCalls: summary?.optionalNumber("modelCalls"),
    unpricedModelCalls: summary?.optionalNumber("unpricedModelCalls"),
  };
}

/** An answer as the line that the agent reads. */
export function formatWireAnswer(answer: WireAnswer): string {
  const { id } = answer;
  const line = (fields: object): string => `${JSON.stringify(fields)}\n`;
  switch (answer.kind) {
    case "ask":
      return line({ type: "answer", id, text: answer.text });
    case "approve":
      return line({ type: answer.approved ? "approve" : "deny", id, reason: answer.reason });
    case "custom":
      return line({ type: "customToolResponse", id, payload: answer.payload });
  }
}
