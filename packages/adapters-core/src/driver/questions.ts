import { CheckreinError } from "@checkrein/contracts";
import { asPayload, decoded } from "../payload.js";
import type { AgentTask, Interrupt, InterruptAnswer } from "./agent-driver.js";
import { undefinedIfAborted } from "./waiting.js";

export interface Asker {
  /** Undefined if there is nobody to ask, or the run ended first. */
  ask(interrupt: Extract<Interrupt, { kind: "ask" }>): Promise<{ text: string } | undefined>;
}

/** Asks between two processes of one run. */
export function askerFor({ onInterrupt, signal = new AbortController().signal }: AgentTask): Asker {
  return {
    async ask(interrupt) {
      if (!onInterrupt || signal.aborted) return undefined;
      const answer: InterruptAnswer | undefined = await undefinedIfAborted(onInterrupt(interrupt, signal), signal);
      if (answer === undefined || answer.kind === "ask") return answer;
      throw new CheckreinError("CHECKREIN_BAD_ANSWER", `onInterrupt answered a question with "${answer.kind}".`);
    },
  };
}

export interface Question {
  /** What the host wants the answer filed under. */
  key: string;
  text: string;
}

/**
 * Puts a host's questions as one interrupt, and returns the answers by key. A JSON object keyed by question answers
 * each on its own, and any other text answers all.
 */
export async function askQuestions(
  agent: Asker,
  id: string,
  questions: readonly Question[],
  context: unknown,
): Promise<[key: string, answer: string][] | undefined> {
  const answer = await agent.ask({ kind: "ask", id, question: questions.map(({ text }) => text).join("\n"), context });
  if (!answer) return undefined;
  const keyed = asPayload(decoded(answer.text));
  const separate = questions.flatMap(({ key, text }): [string, string][] => {
    const value = keyed?.raw(text) ?? keyed?.raw(key);
    if (value === undefined) return [];
    const parts = [value].flat().map((part) => (typeof part === "string" ? part : JSON.stringify(part)));
    return [[key, parts.join(", ")]];
  });
  return separate.length > 0 ? separate : questions.map(({ key }) => [key, answer.text]);
}
