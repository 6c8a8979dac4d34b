/** Where hosts and MCP servers put the text of a tool's reply. The first that holds any is taken. */
const TEXT_FIELDS = [
  "text",
  "content",
  "result",
  "results",
  "output",
  "stdout",
  "llmContent",
  "textResultForLlm",
  "text_result_for_llm",
  "filenames",
];

/** The text of a tool's reply, whichever shape the host gave it. It is empty if there is none. */
export function extractText(reply: unknown): string {
  if (typeof reply === "string") return reply;
  if (Array.isArray(reply)) return reply.map(extractText).filter(Boolean).join("\n");
  if (typeof reply !== "object" || reply === null) return "";
  const fields = new Map<string, unknown>(Object.entries(reply));
  return TEXT_FIELDS.map((name) => extractText(fields.get(name))).find(Boolean) ?? "";
}
