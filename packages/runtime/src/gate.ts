// `evaluate` with a memory, for a harness that has its own agent loop and no hook payloads.
import path from "node:path";
import type { Environment, GuardContext, HookEvent, HostAbilities, Prompt } from "@checkrein/contracts";
import { RecordFolder, findRepository, findStateHome, sessionRecords } from "@checkrein/workspace";
import { crash, refusalFor } from "./failure.js";
import { guards } from "./guards/feature.js";
import { HookCall } from "./hook-call.js";
import { isDisabled } from "./hook.js";

/** A reference document's front matter. */
export type RefMeta = Record<
  "name" | "description" | "keywords" | "priority" | "related" | "appliesTo" | "triggerOnEdit" | "level" | "filePath",
  string
>;

export interface GateInput extends GuardContext {
  sessionId: string;
  /** For your own guards, which receive every field. `"generic"` will do. */
  framework: string;
  /** Epoch milliseconds. */
  now: number;
  /** Names the session's state, which is kept in a folder beside this path. `trackFile` gives one. */
  trackFile: string;
  refs?: RefMeta[];
  /** How long a refusal is remembered, to tell a repeat. The default is the config's. */
  windowMs?: number;
  agentType?: string;
  agentId?: string;
  transcriptPath?: string;
  neverApproval?: boolean;
  /** Your id for the call. Without one, the same call within two seconds counts once. */
  callId?: string;
}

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

/**
 * Judges one action as a hook would: by the project's config and extensions, saving what it could discard, and with
 * approvals and the session's rules. Null means go ahead. It never throws: what cannot be judged is blocked.
 */
export async function gate(
  input: GateInput,
  { env = process.env }: { env?: Environment } = {},
): Promise<Prompt | null> {
  if (isDisabled(env)) return null;
  try {
    const { sessionId, now, trackFile: file, windowMs, callId, agentId, cwd = process.cwd(), ...action } = input;
    const call = { id: callId, actions: [{ ...action, cwd }], canWrite: !READING_TOOLS.includes(action.tool) };
    const event: HookEvent = { kind: "before-tool", sessionId, agentId, cwd, call };
    const root = findRepository(cwd)?.root ?? path.resolve(cwd);
    const session = new RecordFolder(`${file}.state`);
    const hookCall = new HookCall(event, { root, can: EMBEDDED, env, now, session, repeatWindowMs: windowMs });
    return (await hookCall.answer([guards])).verdict ?? null;
  } catch (error) {
    return refusalFor(crash("the gate", error));
  }
}
