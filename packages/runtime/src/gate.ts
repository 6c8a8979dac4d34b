// `evaluate` with a memory, for a harness that has its own agent loop and no hook payloads.
import path from "node:path";
import type { Adapter, Answer, Environment, EventDetails, EventKind, GuardContext } from "@checkrein/contracts";
import type { HostAbilities, Prompt, ToolCall } from "@checkrein/contracts";
import type { RefMeta } from "@checkrein/contracts/workflow";
import { RecordFolder, findRepository, findStateHome, sessionRecords } from "@checkrein/workspace";
import { activity } from "./activity/feature.js";
import { crash, refusalFor } from "./failure.js";
import { guards } from "./guards/feature.js";
import { HookCall } from "./hook-call.js";
import { isDisabled } from "./hook.js";
import { workflow } from "./workflow.js";

export type { RefMeta };

export interface GateInput extends GuardContext {
  sessionId: string;
  /** For evidence rules, and for your own guards. With `"generic"` it is told from the file. */
  framework: string;
  /** Epoch milliseconds. */
  now: number;
  /** Names the session's state, which is kept in a folder beside this path. `trackFile` gives one. */
  trackFile: string;
  /** In place of the project's references. */
  refs?: RefMeta[];
  /** In place of the config's `session.repeatWindow` and `workflow.window`. */
  windowMs?: number;
  agentType?: string;
  agentId?: string;
  /** Searched for evidence before a refusal, if `GateOptions.adapter` can read it. */
  transcriptPath?: string;
  /** Nobody can approve a call, so one routine git command passes with a notice. */
  neverApproval?: boolean;
  /** Your id for the call. Without one, the same call within two seconds counts once. */
  callId?: string;
}

export type GateSession = Pick<GateInput, "sessionId" | "now" | "trackFile" | "cwd" | "windowMs" | "agentId">;

/** They say nothing of the action, and two calls that differ only in them are the same. */
const SESSION_FIELDS = ["sessionId", "now", "trackFile", "windowMs", "agentId", "callId"];

/** The caller puts an ask to its user. */
const EMBEDDED: HostAbilities = {
  ask: true,
  confirm: false,
  context: ["before-tool"],
  stopBlocks: 0,
  notices: false,
  failsClosed: true,
};
const READING_TOOLS = ["Read", "NotebookRead", "Grep", "Glob"];

/** A place for a session's state. The default folder is pruned like a hook's. */
export function trackFile(sessionId: string, baseDir?: string): string {
  const folder = baseDir ?? path.join(findStateHome(process.env), "projects", "embedded");
  return `${sessionRecords({ folder }, sessionId).folder}.track`;
}

export interface GateOptions {
  /** The default is `process.env`. */
  env?: Environment;
  /** The host whose calls these are, if any. */
  adapter?: Adapter;
}

/**
 * Judges one action as a hook would: by the project's config and extensions, saving what it could discard, and with
 * approvals and the session's rules. Null means go ahead. It never throws: what cannot be judged is blocked.
 */
export async function gate(input: GateInput, options: GateOptions = {}): Promise<Prompt | null> {
  try {
    return (await send(input, { kind: "before-tool", call: callOf(input) }, options)).verdict ?? null;
  } catch (error) {
    return refusalFor(crash("the gate", error));
  }
}

/** Call it with `gate`'s input once the action has run. After an ask, this is what records the user's yes. */
export async function noteResult(
  input: GateInput,
  {
    hasFailed = false,
    exit,
    output,
    ...options
  }: GateOptions & { hasFailed?: boolean; exit?: number; output?: string } = {},
): Promise<void> {
  await send(input, { kind: "after-tool", call: callOf(input), hasFailed, exit, output }, options);
}

/** Call it when your user has written. What they changed in the rules since the agent's last turn then applies. */
export async function noteUserTurn(session: GateSession, options: GateOptions = {}): Promise<void> {
  await send(session, { kind: "prompt", text: "", isAutomatic: false }, options);
}

function callOf(input: GateInput): ToolCall {
  const fields = Object.entries(input).filter(([key]) => !SESSION_FIELDS.includes(key));
  const action = { ...Object.fromEntries(fields), tool: input.tool, cwd: input.cwd ?? process.cwd() };
  return { id: input.callId, actions: [action], canWrite: !READING_TOOLS.includes(input.tool) };
}

async function send(
  session: GateSession & Pick<GateInput, "agentType" | "transcriptPath">,
  details: { [Kind in EventKind]: { kind: Kind } & EventDetails[Kind] }[EventKind],
  { env = process.env, adapter }: GateOptions,
): Promise<Answer> {
  const {
    sessionId,
    now,
    trackFile: file,
    windowMs,
    agentId,
    agentType,
    transcriptPath,
    cwd = process.cwd(),
  } = session;
  if (isDisabled(env)) return {};
  const root = findRepository(cwd)?.root ?? path.resolve(cwd);
  const surroundings = {
    root,
    can: EMBEDDED,
    adapter,
    env,
    now,
    session: new RecordFolder(`${file}.state`),
    repeatWindowMs: windowMs,
  };
  return new HookCall({ sessionId, agentId, agentType, transcriptPath, cwd, ...details }, surroundings).answer([
    guards,
    activity,
    workflow,
  ]);
}
