import * as z from "zod/mini";
import type { Reply } from "../script.js";
import { eventStream, json, text, USAGE, type HttpBody, type Message, type ModelApi } from "./api.js";

const block = z.object({ type: z.string(), text: z.optional(z.string()), content: z.optional(text) });

const request = z.object({
  model: z.string(),
  stream: z.optional(z.boolean()),
  tools: z.optional(z.array(z.unknown())),
  messages: z.array(
    z.object({ role: z.enum(["system", "user", "assistant"]), content: z.union([z.string(), z.array(block)]) }),
  ),
});
type MessagesRequest = z.infer<typeof request>;

export const anthropicMessages: ModelApi = {
  route: /\/messages$/,
  read(body) {
    const parsed = request.parse(body);
    return {
      messages: parsed.messages.flatMap(toMessages),
      offersTools: Boolean(parsed.tools?.length),
      answer: (reply, serial) => answer(parsed, reply, serial),
    };
  },
};

function toMessages({ role, content }: MessagesRequest["messages"][number]): Message[] {
  if (typeof content === "string") return [{ role, text: content }];
  return content.map((part) =>
    part.type === "tool_result" ? { role: "tool", text: part.content ?? "" } : { role, text: part.text ?? "" },
  );
}

function answer({ model, stream }: MessagesRequest, reply: Reply, serial: number): HttpBody {
  const message = { id: `msg_${serial}`, type: "message", role: "assistant", model, content: [], usage: USAGE };
  const { opening, rest, delta, stop_reason } =
    "say" in reply
      ? {
          opening: { type: "text", text: "" },
          rest: { text: reply.say },
          delta: { type: "text_delta", text: reply.say },
          stop_reason: "end_turn",
        }
      : {
          opening: { type: "tool_use", id: `toolu_${serial}`, name: reply.tool, input: {} },
          rest: { input: reply.input },
          delta: { type: "input_json_delta", partial_json: JSON.stringify(reply.input) },
          stop_reason: "tool_use",
        };
  if (!stream) return json({ ...message, content: [{ ...opening, ...rest }], stop_reason });
  return eventStream([
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: opening },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage: USAGE },
    { type: "message_stop" },
  ]);
}
