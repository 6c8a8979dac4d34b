// Interrupts and answers as text.
import { formatDuration } from "@checkrein/contracts";
import { turnMessageOf } from "../conversation-turn.js";
import type { Answer, Interrupt } from "../types/events.js";

export function questionOf(interrupt: Interrupt): string {
  if (interrupt.kind === "ask") return interrupt.question;
  return interrupt.kind === "approve"
    ? interrupt.request
    : (turnMessageOf(interrupt) ?? JSON.stringify(interrupt.payload ?? null));
}

export function replyOf(answer: Answer): string {
  if (answer.kind === "ask") return answer.text;
  if (answer.kind === "custom") return JSON.stringify(answer.payload ?? null);
  return `${answer.approved ? "Approved" : "Denied"}${answer.reason ? `: ${answer.reason}` : "."}`;
}

export function noAnswerIn(ms: number): () => Error {
  return () => new Error(`No answer came within ${formatDuration(ms)} (maxAnswerWaitMs).`);
}

/** Undefined for text that is not JSON. A code fence around it is fine. */
export function jsonIn(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text.trim().replace(/^```\w*\s*|\s*```$/g, "")) };
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
