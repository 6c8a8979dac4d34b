import * as z from "zod/mini";
import type { Reply } from "../script.js";
import { dataStream, json, text, USAGE, type HttpBody, type ModelApi } from "./api.js";

const request = z.object({
  model: z.string(),
  stream: z.optional(z.boolean()),
  tools: z.optional(z.array(z.unknown())),
  messages: z.array(z.object({ role: z.string(), content: z.nullish(text) })),
});
type ChatRequest = z.infer<typeof request>;

export const openaiChat: ModelApi = {
  route: /\/chat\/completions$/,
  read(body) {
    const parsed = request.parse(body);
    return {
      messages: parsed.messages.map(({ role, content }) => ({
        role: role === "user" || role === "assistant" || role === "tool" ? role : "system",
        text: content ?? "",
      })),
      offersTools: Boolean(parsed.tools?.length),
      answer: (reply, serial) => answer(parsed, reply, serial),
    };
  },
};

function answer({ model, stream }: ChatRequest, reply: Reply, serial: number): HttpBody {
  const message = { role: "assistant", ...toContent(reply, serial) };
  const finish_reason = "say" in reply ? "stop" : "tool_calls";
  const usage = {
    prompt_tokens: USAGE.input_tokens,
    completion_tokens: USAGE.output_tokens,
    total_tokens: USAGE.input_tokens + USAGE.output_tokens,
  };
  const head = { id: `chat_${serial}`, created: 1, model };
  if (!stream)
    return json({ ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage });
  const chunk = { ...head, object: "chat.completion.chunk" };
  return dataStream([
    { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
    { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
    "[DONE]",
  ]);
}

function toContent(reply: Reply, serial: number): object {
  if ("say" in reply) return { content: reply.say };
  const call = { name: reply.tool, arguments: JSON.stringify(reply.input) };
  return { content: null, tool_calls: [{ index: 0, id: `call_${serial}`, type: "function", function: call }] };
}
