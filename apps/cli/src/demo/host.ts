import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { claudeCode } from "@checkrein/adapters-claude";
import { CheckreinError, type Environment } from "@checkrein/contracts";

export const DEMO_HOST = claudeCode;
const [SETTINGS = ""] = DEMO_HOST.wiringFiles;

export interface Reply {
  /** What the model is told, if its call or stop was refused. */
  refusal?: string;
  /** What the human is told. */
  notice?: string;
}

interface HookOutput {
  reason?: string;
  systemMessage?: string;
  hookSpecificOutput?: { permissionDecisionReason?: string };
}

/** Plays the host's part: sends an event to the command that `init` really wired for it. */
export function fire(root: string, env: Environment, event: string, fields: object = {}): Reply {
  const settings = JSON.parse(fs.readFileSync(path.join(root, SETTINGS), "utf8")) as {
    hooks: Record<string, { hooks: { command: string }[] }[]>;
  };
  const wired = settings.hooks[event]?.[0]?.hooks[0]?.command ?? "";
  // The host runs hooks in a POSIX shell on every system. An alias runs in git's own, which Windows has too.
  const { status, stdout, stderr } = spawnSync("git", ["-c", `alias.wired=!${wired}`, "wired"], {
    cwd: root,
    env: { ...env, CLAUDE_PROJECT_DIR: root },
    input: JSON.stringify({ session_id: "demo", cwd: root, hook_event_name: event, ...fields }),
    encoding: "utf8",
  });
  if (status !== 0) throw new CheckreinError("CHECKREIN_DEMO_FAILED", `The ${event} hook failed: ${stderr}`);
  const output = JSON.parse(stdout || "{}") as HookOutput;
  return {
    refusal: output.hookSpecificOutput?.permissionDecisionReason ?? output.reason,
    notice: output.systemMessage,
  };
}
