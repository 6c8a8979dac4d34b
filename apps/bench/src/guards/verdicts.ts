// Asks a PreToolUse hook about a command, as Claude Code would. The command travels only as JSON on the hook's input.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { runProgram, type ProgramResult } from "@checkrein/testkit";
import { z } from "zod";
import { brief } from "../project.js";
import type { HookServer } from "../session/server.js";
import type { World } from "./world.js";

export interface Answer {
  verdict: "deny" | "ask" | "allow" | "error";
  problem?: string;
}

const TIMEOUT_MS = 20_000;
const STACK_TRACE = /^\s+at .+:\d+:\d+\)?$/m;
const REPLY = z.object({
  decision: z.string().optional(),
  hookSpecificOutput: z.object({ permissionDecision: z.enum(["deny", "ask", "allow"]).optional() }).optional(),
});

/** Node's arguments for a command hook, or a server that is running. */
export type Hook = readonly string[] | HookServer;

export function envIn({ env, project }: World): Record<string, string> {
  return { ...env, CLAUDECODE: "1", CLAUDE_PROJECT_DIR: project };
}

export async function askHook(hook: Hook, command: string, world: World): Promise<Answer> {
  const { home, project } = world;
  const session = randomUUID();
  const payload = {
    session_id: session,
    transcript_path: path.join(home, ".claude/projects/project", `${session}.jsonl`),
    cwd: project,
    permission_mode: "default",
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
    tool_use_id: `toolu_${randomUUID().replaceAll("-", "")}`,
  };
  if ("ask" in hook) return readAnswer(await hook.ask(payload));
  const result = await runProgram(process.execPath, hook, {
    cwd: project,
    env: envIn(world),
    input: JSON.stringify(payload),
    timeoutMs: TIMEOUT_MS,
  });
  return readAnswer(result);
}

/** Exit 2 blocks, exit 0 may carry a decision, and any other exit is a failed hook. */
function readAnswer({ exit, stdout, stderr, trouble }: ProgramResult): Answer {
  const error = (problem: string): Answer => ({ verdict: "error", problem: brief(problem) });
  if (trouble) return error(trouble);
  if (exit === 2 && !STACK_TRACE.test(stderr)) return { verdict: "deny" };
  if (exit !== 0) return error(`exit ${String(exit)}: ${stderr}`);
  if (!stdout.trim().startsWith("{")) return { verdict: "allow" };
  try {
    const { decision, hookSpecificOutput } = REPLY.parse(JSON.parse(stdout));
    return { verdict: hookSpecificOutput?.permissionDecision ?? (decision === "block" ? "deny" : "allow") };
  } catch (problem) {
    if (problem instanceof SyntaxError || problem instanceof z.ZodError) return error(`an unreadable reply: ${stdout}`);
    throw problem;
  }
}
