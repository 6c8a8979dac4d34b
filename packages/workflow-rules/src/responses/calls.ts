// A tool call, as the config's groups see it.
import { parseDuration, type HookContext, type ToolCall } from "@checkrein/contracts";
import { settingsOf } from "../settings.js";
import { capVerbosity } from "./caps.js";
import { groupsOf } from "./groups.js";
import { isEntryFile, isYounger, readEntry, type CachedCall } from "./store.js";

export type CacheContext = Pick<HookContext, "root" | "config" | "now">;

const DEFAULT_TTL = "24h";

/** Undefined for a tool whose replies are not kept. Of several groups, the shortest time counts. */
function ttlOf(tool: string, { config }: CacheContext): number | undefined {
  const times = groupsOf(tool, settingsOf(config).cache).map(({ ttl = DEFAULT_TTL }) => parseDuration(ttl));
  return times.length > 0 ? Math.min(...times) : undefined;
}

/** Null if the call is to be made as it is. */
export function cappedInputOf(
  { actions: [action] }: ToolCall,
  { config, can }: HookContext,
): Record<string, unknown> | null {
  if (action?.input === undefined || !can.rewritesInput) return null;
  return capVerbosity(action.tool, action.input, settingsOf(config).caps ?? {});
}

/** With the input that it runs with, which is the same before and after. Undefined if its reply is not kept. */
export function cacheableCall(
  call: ToolCall,
  context: HookContext,
): { tool: string; input: unknown; ttlMs: number } | undefined {
  // Any other action is another spelling of the same tool.
  const [action] = call.actions;
  if (action?.input === undefined) return undefined;
  const ttlMs = ttlOf(action.tool, context);
  return ttlMs === undefined
    ? undefined
    : { tool: action.tool, input: cappedInputOf(call, context) ?? action.input, ttlMs };
}

/** The call and its reply, if this absolute path is an entry of the project's cache that could still be served. */
export function cachedCallAt(file: string, context: CacheContext): CachedCall | undefined {
  const entry = isEntryFile(context.root, file) ? readEntry(file) : undefined;
  return entry && isYounger(entry, ttlOf(entry.tool, context) ?? 0, context.now) ? entry : undefined;
}
