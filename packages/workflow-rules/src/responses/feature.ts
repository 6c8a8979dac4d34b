import fs from "node:fs";
import { asPayload, decoded, inferOutcome } from "@checkrein/adapters-core";
import { CONFIG_FILE, ago, clip, parseDuration } from "@checkrein/contracts";
import type { Answer, Config, Feature, HookContext, HookEvent } from "@checkrein/contracts";
import type { ToolGroup } from "@checkrein/contracts/workflow";
import { maskPlainSecrets, maskSecrets } from "@checkrein/workspace";
import { extractText } from "../reply-text.js";
import { settingsOf } from "../settings.js";
import { cacheableCall, cachedCallAt, cappedInputOf } from "./calls.js";
import { describeServed, servedEntryOf } from "./serve.js";
import { cacheStore, entryFiles, isYounger } from "./store.js";

const MOST_LISTED = 20;
const LONGEST_INPUT = 160;
const DEFAULT_LIST_AGE = "30m";

/** Observers only: a cache that fails lets the call go ahead. */
export function responseFeatures(config: Config): Feature[] {
  const { cache, caps } = settingsOf(config);
  if (!cache && !caps) return [];
  const observers = {
    "before-tool": serveOrCap,
    "after-tool": keepReply,
    "agent-start": listEntries,
    "session-start": tidy,
  };
  return [{ name: "the response cache", observers }];
}

function serveOrCap(event: HookEvent<"before-tool">, context: HookContext): Answer {
  const entry = servedEntryOf(event, context);
  if (entry) return { servedReply: describeServed(entry, context.now) };
  return { newInput: cappedInputOf(event.call, context) ?? undefined };
}

function keepReply({ call, reply: raw, hasFailed }: HookEvent<"after-tool">, context: HookContext): undefined {
  const wanted = hasFailed ? undefined : cacheableCall(call, context);
  if (!wanted || holdsSecret(wanted.input)) return;
  const result = decoded(raw);
  const reply = extractText(raw);
  if (isFailure(result, reply) || hasMedia(result)) return;
  const mark = reply.length >= (context.can.longestReply ?? Infinity) ? "\n[The rest was cut]" : "";
  cacheStore(context.root, { ...wanted, reply: reply + mark, at: context.now });
}

/** An entry holds its call's arguments, in a file of the project that any agent may read. */
function holdsSecret(input: unknown, key = ""): boolean {
  if (typeof input === "string") return maskPlainSecrets(`${key}=${input}`) !== `${key}=${input}`;
  const fields = typeof input === "object" && input !== null ? Object.entries(input) : [];
  return fields.some(([name, value]) => holdsSecret(value, name));
}

/** Hosts report many of these as a success. A false hit only costs a live call. */
function isFailure(result: unknown, text: string): boolean {
  const fields = asPayload(result);
  const httpStatus = fields?.optionalNumber("code") ?? fields?.optionalNumber("status") ?? 0;
  return inferOutcome(fields).hasFailed || httpStatus >= 300 || /^\s*((\w+ )?error\b|failed\b|rate limit)/i.test(text);
}

/** The text alone would not be the reply. */
function hasMedia(result: unknown): boolean {
  const parts: unknown = asPayload(result)?.raw("content") ?? result;
  return Array.isArray(parts) && parts.some((part) => (asPayload(part)?.optionalText("type") ?? "text") !== "text");
}

function listEntries(_event: HookEvent, context: HookContext): Answer | undefined {
  const { root, config, can, now } = context;
  if (!can.context.includes("agent-start")) return undefined;
  const ageMs = parseDuration(settingsOf(config).cacheListAge ?? DEFAULT_LIST_AGE);
  const young = entryFiles(root).flatMap((file) => {
    const entry = cachedCallAt(file, context);
    return entry && isYounger(entry, ageMs, now) ? { ...entry, file } : [];
  });
  const lines = young
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_LISTED)
    .map(
      ({ tool, input, at, file }) =>
        `- ${tool} ${clip(maskSecrets(JSON.stringify(input ?? {})), LONGEST_INPUT)}, ${ago(at, now)}: ${file}`,
    );
  if (lines.length === 0) return undefined;
  return {
    ownedContext: ["These lookups were made recently. Read the file rather than making one again:", ...lines].join(
      "\n",
    ),
  };
}

/** Drops what can no longer be served, and names the groups that can never apply. */
function tidy(_event: HookEvent, context: HookContext): Answer {
  for (const file of entryFiles(context.root)) if (!cachedCallAt(file, context)) fs.rmSync(file, { force: true });
  const settings = settingsOf(context.config);
  const faults = (["cache", "caps"] as const).flatMap((key) =>
    Object.entries(settings[key] ?? {}).flatMap(([name, group]: [string, ToolGroup]) => {
      const missing = (key === "caps" ? ["tools", "max"] : ["tools"]).find((needed) => !(needed in group));
      if (!missing || group.enabled === false) return [];
      return `checkrein: "workflow.${key}.${name}" does nothing, as it has no "${missing}". Add that in ${CONFIG_FILE}.`;
    }),
  );
  return { notice: faults.join("\n") };
}
