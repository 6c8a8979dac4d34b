// Codex counts tokens from the start of a thread, and counts cached ones as input too.
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { asPayload, decoded, type Payload } from "@checkrein/adapters-core";
import { usageIn, type AgentTask, type Usage } from "@checkrein/adapters-core/driver";
import { findHome, hasErrorCode } from "@checkrein/workspace";

const EXEC_KEYS = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cached_input_tokens",
  cacheCreation: "cache_write_input_tokens",
};
const APP_SERVER_KEYS = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cachedInputTokens",
  cacheCreation: "cacheWriteInputTokens",
};

export function codexUsage(figures: Payload): Usage {
  const usage = usageIn(figures, figures.has("inputTokens") ? APP_SERVER_KEYS : EXEC_KEYS);
  return { ...usage, input: Math.max(0, usage.input - usage.cacheRead - usage.cacheCreation) };
}

/** A thread's total so far, from its transcript. That format is Codex's own, so anything unexpected means "unknown". */
export async function recordedUsage(
  { env = process.env, cwd }: AgentTask,
  threadId: string,
): Promise<Usage | undefined> {
  const sessions = path.resolve(cwd, env.CODEX_HOME || path.join(findHome(env), ".codex"), "sessions");
  try {
    const file = findTranscript(sessions, `-${threadId}.jsonl`);
    if (file === undefined) return undefined;
    let total: Payload | undefined;
    for await (const line of createInterface({ input: fs.createReadStream(file) })) {
      if (!line.includes('"token_count"')) continue;
      const info = asPayload(decoded(line))?.optionalObject("payload")?.optionalObject("info");
      total = info?.optionalObject("total_token_usage") ?? total;
    }
    return total && codexUsage(total);
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ENOTDIR", "EACCES", "EPERM")) return undefined;
    throw error;
  }
}

/** The folders are years, months and days, so the newest come first. */
function findTranscript(folder: string, ending: string): string | undefined {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? 1 : -1));
  for (const entry of entries) {
    const file = path.join(folder, entry.name);
    if (entry.isFile() && entry.name.endsWith(ending)) return file;
    const found = entry.isDirectory() ? findTranscript(file, ending) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}
