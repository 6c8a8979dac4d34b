import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json as readJson } from "node:stream/consumers";
import { describeError } from "@checkrein/contracts";
import type { Reply, Script } from "../script.js";
import { anthropicMessages } from "./anthropic-messages.js";
import { json, type Exchange, type HttpBody, type Message } from "./api.js";
import { googleGenerate } from "./google-generate.js";
import { openaiChat } from "./openai-chat.js";
import { openaiResponses } from "./openai-responses.js";

const APIS = [anthropicMessages, googleGenerate, openaiChat, openaiResponses];

export interface ModelRequest {
  /** `main`, a sub-agent's thread, `without-tools`, or `side` for the host's own errands, which offer no tools. */
  thread: string;
  /** All that the host added since the model last spoke: a tool's result, a hook's feedback, a prompt. */
  news: string;
  reply: Reply;
  /** As it was sent. It holds the host's system prompt, which is not ours to commit. */
  body: unknown;
}

export interface ScriptedModel {
  url: string;
  /** In order of arrival. */
  requests: readonly ModelRequest[];
  close(): Promise<void>;
}

/** Serves a script on loopback, in whichever API each request speaks. Port 0 takes any free one. */
export async function startScriptedModel(script: Script<Reply>, port = 0): Promise<ScriptedModel> {
  const threads = Object.entries({ ...script.threads, main: script.steps });
  const queues = new Map(threads.map(([name, replies]) => [name, [...replies]]));
  const requests: ModelRequest[] = [];

  async function respond(request: IncomingMessage): Promise<[status: number, body: HttpBody]> {
    const path = request.url?.split("?")[0] ?? "";
    const api = APIS.find(({ route }) => route.test(path));
    if (!api || request.method !== "POST") return [404, failure(`${path} is not scripted`)];
    const body = await readJson(request);
    const exchange = api.read(body, path);
    if (script.thenFailsWith && queues.get("main")?.length === 0) {
      return [script.thenFailsWith, failure("The script ends in a failure.", script.thenFailsWith)];
    }
    const say = exchange.offersTools ? undefined : saidWithoutTools(exchange, script.withoutTools);
    const thread = say === undefined ? threadOf(exchange, Object.keys(script.threads ?? {})) : "without-tools";
    const next = queues.get(thread)?.shift() ?? (thread === "main" ? script.last : undefined);
    const reply = next ?? { say: say ?? "Done." };
    requests.push({ thread, news: newsIn(exchange.messages), reply, body });
    return [200, exchange.answer(reply, requests.length)];
  }

  const server = createServer((request, response) => {
    const send = ([status, body]: [number, HttpBody]): void => {
      response.writeHead(status, { "content-type": body.type }).end(body.text);
    };
    respond(request).then(send, (error: unknown) => {
      send([400, failure(`The scripted model cannot read this request: ${describeError(error)}`)]);
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function threadOf({ offersTools, messages }: Exchange, names: readonly string[]): string {
  if (!offersTools) return "side";
  const lines = messages.filter(({ role }) => role === "user").flatMap(({ text }) => text.split("\n"));
  return names.find((name) => lines.some((line) => line.trimStart().startsWith(name))) ?? "main";
}

function saidWithoutTools({ messages }: Exchange, replies: Script["withoutTools"] = {}): string | undefined {
  return Object.entries(replies).find(([text]) => newsIn(messages).includes(text))?.[1];
}

function newsIn(messages: readonly Message[]): string {
  const added = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return added.map(({ text }) => text).join("\n");
}

function failure(message: string, code?: number): HttpBody {
  return json({ error: { message, code } });
}
