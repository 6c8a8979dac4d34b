import { asPayload, decoded } from "../payload.js";
import type { Agent } from "./conversation.js";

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
  agent: Agent,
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
