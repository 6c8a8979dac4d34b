import { tryParseJson } from "@checkrein/contracts";

/** A model's JSON, bare or in a code fence. Two fenced replies are none, since one may be quoted from the evidence. */
export function parseReply(text: string): unknown {
  const first = text.indexOf("```");
  const inFence = text.slice(first + 3, text.lastIndexOf("```")).replace(/^json/i, "");
  return tryParseJson(text) ?? (first < 0 ? undefined : tryParseJson(inFence));
}

/** A string as it is, and any other value as JSON. */
export function asText(value: unknown): string {
  if (value === undefined) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}
