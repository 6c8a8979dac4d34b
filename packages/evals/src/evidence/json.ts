export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined if the text is not JSON. A byte order mark is fine. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A model's JSON, bare or in a code fence. Two fenced replies are none, since one may be quoted from the evidence. */
export function parseReply(text: string): unknown {
  const first = text.indexOf("```");
  const inFence = text.slice(first + 3, text.lastIndexOf("```")).replace(/^json/i, "");
  return parseJson(text) ?? (first < 0 ? undefined : parseJson(inFence));
}

/** A string as it is, and any other value as JSON. */
export function asText(value: unknown): string {
  if (value === undefined) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}
