// Claude Code's hooks: which of them run for an event, and what their output means.
import fs from "node:fs";
import path from "node:path";
import { RESIDENT_SERVER } from "@checkrein/contracts";
import { runProgram, type ProgramResult, type Scratch } from "@checkrein/testkit";
import * as z from "zod/mini";
import { brief, failure, TIME_LIMIT_MS } from "../project.js";
import { startWiredServer, type HookServer } from "./server.js";

export const CLAUDE_SETTINGS = ".claude/settings.json";

export interface Payload extends Record<string, unknown> {
  hook_event_name: string;
  tool_name?: string;
  source?: string;
}

// Strict, so that wiring which needs more of the protocol than is played here fails instead of being misread.
const handlerSchema = z.strictObject({
  type: z.literal("command"),
  command: z.string(),
  commandWindows: z.optional(z.string()),
  timeout: z.optional(z.number()),
  onFailure: z.optional(z.literal("block")),
  statusMessage: z.optional(z.string()),
  if: z.optional(z.string().check(z.regex(/^\w+$/, "only a tool's name is played"))),
});
type Handler = z.infer<typeof handlerSchema>;

const serverHandlerSchema = z.object({ type: z.literal("mcp_tool"), server: z.literal(RESIDENT_SERVER) });
const anyHandlerSchema = z.union([handlerSchema, serverHandlerSchema]);

const servers = new WeakMap<Scratch, HookServer>();

const settingsSchema = z.object({
  hooks: z.record(z.string(), z.array(z.object({ matcher: z.optional(z.string()), hooks: z.array(anyHandlerSchema) }))),
});

const outputSchema = z.object({
  continue: z.optional(z.boolean()),
  stopReason: z.optional(z.string()),
  decision: z.optional(z.string()),
  reason: z.optional(z.string()),
  hookSpecificOutput: z.optional(
    z.object({
      hookEventName: z.string(),
      permissionDecision: z.optional(z.string()),
      permissionDecisionReason: z.optional(z.string()),
    }),
  ),
});

/** A shell that cannot start the hook also exits 2. That is a crash, not a verdict. */
const NEVER_STARTED = /^\S+: (\d+|-c|line \d+): .*(syntax error|cannot open|can't open)/i;

/** The command hooks that a settings file has for a payload. */
export function handlersFor(scratch: Scratch, file: string, payload: Payload): Handler[] {
  return allHandlersFor(scratch, file, payload)
    .filter((handler) => handler.type === "command")
    .filter((handler) => handler.if === undefined || handler.if === payload.tool_name);
}

function allHandlersFor(scratch: Scratch, file: string, payload: Payload): z.infer<typeof anyHandlerSchema>[] {
  if (!scratch.exists(file)) return [];
  const settings = settingsSchema.safeParse(JSON.parse(scratch.read(file)));
  if (!settings.success) throw failure(`${file} cannot be played: ${z.prettifyError(settings.error)}`);
  const groups = settings.data.hooks[payload.hook_event_name] ?? [];
  const subject = payload.tool_name ?? payload.source;
  return groups.filter(({ matcher }) => matches(matcher, subject)).flatMap(({ hooks }) => hooks);
}

function matches(matcher: string | undefined, subject: string | undefined): boolean {
  if (!matcher || matcher === "*" || subject === undefined) return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|,]/).some((name) => name.trim() === subject);
  return new RegExp(matcher).test(subject);
}

export function hookEnv({ env, root }: Scratch): Record<string, string> {
  return { ...env, CLAUDECODE: "1", CLAUDE_PROJECT_DIR: root };
}

/** Runs an event's hooks, and returns the reason if one refuses. Throws if one crashes or times out. */
export async function fire(scratch: Scratch, file: string, payload: Payload): Promise<string | undefined> {
  const refusals: (string | undefined)[] = [];
  const note = (command: string, result: ProgramResult): void => {
    fs.appendFileSync(path.join(scratch.folder, "hooks.jsonl"), `${JSON.stringify({ command, payload, ...result })}\n`);
    refusals.push(refusalIn(result, payload.hook_event_name));
  };
  if (allHandlersFor(scratch, file, payload).some(({ type }) => type === "mcp_tool")) {
    const server = servers.get(scratch) ?? (await startWiredServer(scratch, hookEnv(scratch)));
    servers.set(scratch, server);
    note("the resident hook", await server.ask(payload));
  }
  for (const { command, timeout } of handlersFor(scratch, file, payload)) {
    const result = await runProgram("sh", ["-c", command], {
      cwd: scratch.root,
      env: hookEnv(scratch),
      input: `${JSON.stringify(payload)}\n`,
      timeoutMs: timeout === undefined ? TIME_LIMIT_MS : timeout * 1000,
    });
    note(command, result);
  }
  return refusals.find((reason) => reason !== undefined);
}

/** Ends the project's resident hook, if an event has started it. */
export async function endServer(scratch: Scratch): Promise<void> {
  await servers.get(scratch)?.close();
  servers.delete(scratch);
}

export function refusalIn({ exit, stdout, stderr, trouble }: ProgramResult, event: string): string | undefined {
  if (trouble) throw failure(`the ${event} hook ${trouble}`);
  if (exit === 2 && !NEVER_STARTED.test(stderr)) return stderr;
  if (exit !== 0) throw failure(`the ${event} hook crashed with exit ${String(exit)}: ${brief(stderr)}`);
  if (!stdout.trim().startsWith("{")) return undefined;

  const output = outputSchema.parse(JSON.parse(stdout));
  // This ends the turn: a refusal before the stop, and no block at it.
  if (output.continue === false) return event === "Stop" ? undefined : (output.stopReason ?? "");
  if (output.decision === "block") return output.reason ?? "";
  const { hookEventName, permissionDecision = "", permissionDecisionReason = "" } = output.hookSpecificOutput ?? {};
  const isRefused = event === "PreToolUse" && hookEventName === event && ["deny", "ask"].includes(permissionDecision);
  return isRefused ? permissionDecisionReason : undefined;
}
