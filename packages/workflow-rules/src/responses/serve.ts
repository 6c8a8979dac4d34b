// Whether a call is answered from the cache. To repeat one that was is the way to a live call.
import { BURST_MS, ago, type HookContext, type HookEvent, type RecordFormat } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";
import { cacheableCall } from "./calls.js";
import { cacheKey, cacheLookup, type CachedCall } from "./store.js";

interface Serving {
  at: number;
  callId?: string;
  /** A newer entry has not been served yet. */
  entryAt: number;
}

const REPEAT_MS = 60_000;

const servingFormat: RecordFormat<Serving> = {
  version: 1,
  parse(data) {
    const { at, callId, entryAt } = data as Partial<Record<keyof Serving, unknown>>;
    if (typeof at !== "number" || typeof entryAt !== "number") return undefined;
    return { at, entryAt, callId: typeof callId === "string" ? callId : undefined };
  },
};

/**
 * The cached text that this call is being answered with. Asking again about one call gives the same answer, in any
 * process. Ask from an observer that runs after the gates: a call that `context.verdict` stops is served nothing.
 */
export function servedReplyOf(event: HookEvent<"before-tool">, context: HookContext): string | undefined {
  return servedEntryOf(event, context)?.reply;
}

export function servedEntryOf(
  { call, agentId = "" }: HookEvent<"before-tool">,
  context: HookContext,
): CachedCall | undefined {
  const { root, can, verdict, now, sessionRecords } = context;
  if (!can.servesReplies || (verdict && verdict.kind !== "inform")) return undefined;
  const wanted = cacheableCall(call, context);
  const entry = wanted && cacheLookup(root, wanted, { ttlMs: wanted.ttlMs, now });
  if (!entry) return undefined;

  const name = `served/${cacheKey(entry.tool, entry.input)}-${fingerprint(agentId)}`;
  const last = sessionRecords.read(name, servingFormat);
  if (last?.entryAt === entry.at && now - last.at <= REPEAT_MS) {
    const isSameCall = call.id && last.callId ? call.id === last.callId : now - last.at <= BURST_MS;
    return isSameCall ? entry : undefined;
  }
  sessionRecords.write(name, servingFormat, { at: now, callId: call.id, entryAt: entry.at });
  return entry;
}

export function describeServed({ reply, at }: CachedCall, now: number): string {
  const what = `This is no error: checkrein answered from its cache, with this call's reply of ${ago(at, now)}.`;
  return `${what} For a live and uncut reply, repeat the call within a minute.\n\n${reply}`;
}
