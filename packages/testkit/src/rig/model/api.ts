import * as z from "zod/mini";
import type { Reply } from "../script.js";

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  text: string;
}

export interface HttpBody {
  type: string;
  text: string;
}

/** A request, in the same words for every API. */
export interface Exchange {
  messages: Message[];
  offersTools: boolean;
  /** `serial` makes the ids in the answer unique. */
  answer(reply: Reply, serial: number): HttpBody;
}

/** One vendor's wire format. */
export interface ModelApi {
  /** Tested against the URL's path. */
  route: RegExp;
  /** Throws if the body is not a request of this API. */
  read(body: unknown, path: string): Exchange;
}

export const USAGE = { input_tokens: 100, output_tokens: 10 };

/** Text, which the APIs give either as a string or in parts. */
export const text = z.pipe(
  z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))]),
  z.transform((value) => (typeof value === "string" ? value : value.flatMap((part) => part.text ?? []).join("\n"))),
);

export function json(value: object): HttpBody {
  return { type: "application/json", text: JSON.stringify(value) };
}

export function eventStream(events: readonly ({ type: string } & Record<string, unknown>)[]): HttpBody {
  const frames = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  return { type: "text/event-stream", text: frames.join("") };
}

/** An event stream whose events have no names. Text is sent as it is. */
export function dataStream(events: readonly (object | string)[]): HttpBody {
  const frames = events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
  return { type: "text/event-stream", text: frames.join("") };
}
