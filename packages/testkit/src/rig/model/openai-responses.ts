import * as z from "zod/mini";
import type { Reply } from "../script.js";
import { eventStream, text, USAGE, type HttpBody, type Message, type ModelApi } from "./api.js";

const tools = z.optional(z.array(z.unknown()));

const item = z.object({ role: z.optional(z.string()), content: z.nullish(text), output: z.optional(text), tools });

const request = z.object({ input: z.array(item), tools });

export const openaiResponses: ModelApi = {
  route: /\/responses$/,
  read(body) {
    const parsed = request.parse(body);
    return {
      messages: parsed.input.map(toMessage),
      // For some models the tools come as an input item.
      offersTools: [parsed, ...parsed.input].some((holder) => holder.tools?.length),
      answer,
    };
  },
};

/** An item with no role is a call of the model's, or a call's output. */
function toMessage({ role = "assistant", content, output }: z.infer<typeof item>): Message {
  if (output !== undefined) return { role: "tool", text: output };
  return { role: role === "user" || role === "assistant" ? role : "system", text: content ?? "" };
}

function answer(reply: Reply, serial: number): HttpBody {
  const id = `resp_${serial}`;
  const usage = { ...USAGE, total_tokens: USAGE.input_tokens + USAGE.output_tokens };
  return eventStream([
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", output_index: 0, item: toItem(reply, serial) },
    { type: "response.completed", response: { id, usage } },
  ]);
}

function toItem(reply: Reply, serial: number): object {
  if ("say" in reply) {
    return {
      type: "message",
      role: "assistant",
      id: `msg_${serial}`,
      content: [{ type: "output_text", text: reply.say }],
    };
  }
  const call = { call_id: `call_${serial}`, name: reply.tool };
  return typeof reply.input === "string"
    ? { type: "custom_tool_call", ...call, input: reply.input }
    : { type: "function_call", ...call, arguments: JSON.stringify(reply.input) };
}
