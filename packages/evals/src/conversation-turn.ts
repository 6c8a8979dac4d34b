// A custom interrupt by which a driver asks what the user says next.
import * as z from "zod";
import type { Answer, Interrupt } from "./types/events.js";

const TYPE = "lux.conversation-turn.v1";

export type TurnResponse = { action: "stop" } | { action: "reply"; text: string };

export function conversationTurnInterrupt(id: string, message: string): Interrupt {
  return { kind: "custom", id, payload: { type: TYPE, message } };
}

/** What the agent said, if this interrupt is a conversation turn. */
export function turnMessageOf(interrupt: Interrupt): string | undefined {
  const schema = z.object({ type: z.literal(TYPE), message: z.string() });
  return interrupt.kind === "custom" ? schema.safeParse(interrupt.payload).data?.message : undefined;
}

/** Null for an answer that is no response to a conversation turn. */
export function conversationTurnResponse(answer: Answer): TurnResponse | null {
  const schema = z.union([
    z.object({ action: z.literal("stop") }),
    z.object({ action: z.literal("reply"), text: z.string().regex(/\S/) }),
  ]);
  return answer.kind === "custom" ? (schema.safeParse(answer.payload).data ?? null) : null;
}
