import * as z from "zod/mini";
import type { Reply } from "../script.js";
import { dataStream, json, USAGE, type Message, type ModelApi } from "./api.js";

const part = z.object({
  text: z.optional(z.string()),
  functionResponse: z.optional(z.object({ response: z.record(z.string(), z.unknown()) })),
});

const request = z.object({
  contents: z.array(z.object({ role: z.optional(z.string()), parts: z.array(part) })),
  tools: z.optional(z.array(z.unknown())),
  generationConfig: z.optional(z.object({ responseMimeType: z.optional(z.string()) })),
});

export const googleGenerate: ModelApi = {
  route: /:(streamG|g)enerateContent$/,
  read(body, path) {
    const { contents, tools, generationConfig } = request.parse(body);
    // The host's own side checks retry until they get JSON.
    const wantsJson = generationConfig?.responseMimeType === "application/json";
    return {
      messages: contents.flatMap(({ role, parts }) => parts.map((one) => toMessage(role, one))),
      offersTools: Boolean(tools?.length),
      answer(reply) {
        const response = toResponse(wantsJson ? { say: "{}" } : reply);
        return path.includes(":stream") ? dataStream([response]) : json(response);
      },
    };
  },
};

function toMessage(role: string | undefined, { text = "", functionResponse }: z.infer<typeof part>): Message {
  if (!functionResponse) return { role: role === "model" ? "assistant" : "user", text };
  const results = Object.values(functionResponse.response).filter((value) => typeof value === "string");
  return { role: "tool", text: results.join("\n") };
}

function toResponse(reply: Reply): object {
  const said = "say" in reply ? { text: reply.say } : { functionCall: { name: reply.tool, args: reply.input } };
  return {
    candidates: [{ index: 0, content: { role: "model", parts: [said] }, finishReason: "STOP" }],
    usageMetadata: {
      promptTokenCount: USAGE.input_tokens,
      candidatesTokenCount: USAGE.output_tokens,
      totalTokenCount: USAGE.input_tokens + USAGE.output_tokens,
    },
  };
}
