// One turn on `codex app-server`, which speaks JSON-RPC in lines.
import path from "node:path";
import { Payload } from "@checkrein/adapters-core";
import {
  jsonDialect,
  type Agent,
  type AgentTask,
  type Dialect,
  type Report,
  type Schema,
} from "@checkrein/adapters-core/driver";
import { failureIn } from "./failure.js";
import { changedFiles, emitItem } from "./items.js";
import { RESPONDERS } from "./requests.js";
import { codexUsage } from "./usage.js";

export interface TurnSettings {
  prompt: string;
  schema: Schema | undefined;
  sandbox: string;
  approvalPolicy: string;
  ephemeral: boolean | undefined;
  /** A permission profile, which takes the place of `sandbox`. */
  permissions: string | undefined;
}

/** Our three requests, each sent when the one before it is answered. */
const REQUEST = { initialize: 1, thread: 2, turn: 3 };
const METHOD_NOT_FOUND = -32_601;
const NOTHING = new Payload({});

export function appServerDialect(agent: Agent, task: AgentTask, settings: TurnSettings): Dialect {
  const client = new AppServerClient(agent, task, settings);
  return jsonDialect({
    open() {
      client.initialize();
    },
    read: (message) => client.take(message),
    close: () => client.report,
  });
}

class AppServerClient {
  readonly #agent: Agent;
  readonly #task: AgentTask;
  readonly #settings: TurnSettings;
  /** The files of changes that are under way, by item. */
  readonly #changes = new Map<string, string[]>();
  /** Each thread's last total, since the same figures can be sent twice. */
  readonly #totals = new Map<string | undefined, number | undefined>();
  #version: string | undefined;
  #threadId: string | undefined;
  #hasTurnStarted = false;
  #modelCalls: number | undefined;
  #ending: Report | undefined;

  constructor(agent: Agent, task: AgentTask, settings: TurnSettings) {
    this.#agent = agent;
    this.#task = task;
    this.#settings = settings;
  }

  get report(): Report {
    return { ending: "error", ...this.#ending, modelCalls: this.#modelCalls };
  }

  initialize(): void {
    const params = { clientInfo: { name: "checkrein", version: "1" }, capabilities: { experimentalApi: true } };
    this.#send({ id: REQUEST.initialize, method: "initialize", params });
  }

  async take(message: Payload): Promise<boolean> {
    const method = message.optionalText("method");
    if (method === undefined && !message.has("id")) return false;
    if (method === undefined) await this.#takeResponse(message);
    else if (message.has("id")) await this.#respond(method, message);
    else await this.#takeNotification(method, message.optionalObject("params") ?? NOTHING);
    return true;
  }

  async #takeResponse(response: Payload): Promise<void> {
    const { cwd, model, effort, resume } = this.#task;
    const { prompt, schema, sandbox, approvalPolicy, ephemeral, permissions } = this.#settings;
    const result = response.optionalObject("result") ?? NOTHING;
    if (response.has("error")) {
      this.#end({ ending: "error", problem: response.optionalObject("error")?.optionalText("message") });
    } else if (response.raw("id") === REQUEST.initialize) {
      this.#version = /\/(\S+)/.exec(result.optionalText("userAgent") ?? "")?.[1];
      // A new thread takes the server's folder. Given a `cwd`, Codex would record that project as trusted for good.
      const thread = { model, ...(permissions ? { permissions } : { sandbox }), approvalPolicy };
      this.#send({ method: "initialized" });
      this.#send(
        resume === undefined
          ? { id: REQUEST.thread, method: "thread/start", params: { ...thread, ephemeral } }
          : {
              id: REQUEST.thread,
              method: "thread/resume",
              params: { ...thread, cwd: path.resolve(cwd), threadId: resume, excludeTurns: true },
            },
      );
    } else if (response.raw("id") === REQUEST.thread) {
      const threadId = (this.#threadId = result.optionalObject("thread")?.optionalText("id"));
      await this.#agent.emit({
        kind: "ready",
        sessionId: threadId,
        model: result.optionalText("model"),
        version: this.#version,
      });
      const params = { threadId, input: [{ type: "text", text: prompt }], effort, outputSchema: schema };
      this.#send({ id: REQUEST.turn, method: "turn/start", params });
    }
  }

  async #respond(method: string, request: Payload): Promise<void> {
    const id = request.raw("id");
    const respond = RESPONDERS.get(method);
    if (!respond) {
      this.#send({ id, error: { code: METHOD_NOT_FOUND, message: `checkrein does not handle ${method}.` } });
      return;
    }
    const params = request.optionalObject("params") ?? NOTHING;
    const files = this.#changes.get(params.optionalText("itemId") ?? "") ?? [];
    this.#send({
      id,
      result: await respond(this.#agent, { id: String(id), params, context: request.raw("params"), files }),
    });
  }

  async #takeNotification(method: string, params: Payload): Promise<void> {
    const threadId = params.optionalText("threadId");
    const isOurs = threadId === this.#threadId;
    const item = params.optionalObject("item");
    if (item && (method === "item/started" || method === "item/completed")) {
      const id = item.optionalText("id") ?? "";
      if (method === "item/started" && item.has("changes")) this.#changes.set(id, changedFiles(item));
      else this.#changes.delete(id);
      await emitItem(this.#agent, item, method === "item/completed", isOurs ? undefined : threadId);
    } else if (method === "turn/started") {
      this.#hasTurnStarted = true;
    } else if (method === "thread/tokenUsage/updated") {
      await this.#count(threadId, params.optionalObject("tokenUsage") ?? NOTHING);
    } else if (method === "turn/completed" && isOurs) {
      this.#end(endingOf(params.optionalObject("turn") ?? NOTHING));
    } else if (["error", "warning", "configWarning"].includes(method)) {
      const text = (params.optionalObject("error") ?? params).optionalText("message", "summary");
      if (text) await this.#agent.emit({ kind: "log", text });
    }
  }

  async #count(threadId: string | undefined, figures: Payload): Promise<void> {
    const total = figures.optionalObject("total")?.optionalNumber("totalTokens");
    const last = figures.optionalObject("last");
    const isNew = total !== this.#totals.get(threadId);
    this.#totals.set(threadId, total);
    // A resumed thread begins by repeating its last figures.
    if (!last || !isNew || !this.#hasTurnStarted) return;
    this.#modelCalls = (this.#modelCalls ?? 0) + 1;
    await this.#agent.emit({ kind: "usage", usage: codexUsage(last) });
  }

  #end(ending: Report): void {
    this.#ending ??= ending;
    this.#agent.finish();
  }

  #send(message: object): void {
    this.#agent.send(`${JSON.stringify(message)}\n`);
  }
}

function endingOf(turn: Payload): Report {
  const status = turn.optionalText("status") ?? "lost";
  if (status === "completed") return { ending: "done" };
  const failure = failureIn(turn.optionalObject("error"));
  return { ...failure, problem: failure.problem ?? `Codex gave its turn as ${status}.` };
}
