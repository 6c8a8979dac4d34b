import { randomUUID } from "node:crypto";
import path from "node:path";
import { installPinned, type Scratch } from "@checkrein/testkit";
import { CACHE } from "../checkout.js";
import { failure, initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS, handlersFor, hookEnv, refusalIn } from "../session/hooks.js";
import { Session, toolFields } from "../session/session.js";
import { toToolCall } from "../session/tools.js";
import { CODE_WRITE, projectWithApex } from "./apex.js";
import { FROZEN_COMMAND, projectWithExtension } from "./extension.js";

const PEER = { name: "cc-safety-net", version: "2.4.5" };
export const PEER_NAME = `${PEER.name} ${PEER.version}`;

/** Returns the arguments with which Node runs its hook. */
export function installPeer(): string[] {
  return [path.join(installPinned(PEER, CACHE), PEER.name, "dist/bin/cc-safety-net.js"), "hook", "--coding-cli"];
}

export interface Contender {
  name: string;
  role: "floor" | "ours" | "peer";
  argv: [program: string, ...args: string[]];
  /** The PreToolUse payload that asks about a command. */
  inputFor: (command: string) => string;
  /** Added to the ratio that it must stay under. */
  allowance?: number;
}

/** Contenders that are all started the same way, and so can be compared. */
export interface Heat {
  title: string;
  contenders: Contender[];
}

/** Wires checkrein into the project, and brings a session on each host to its first tool call. */
export async function lineUp(scratch: Scratch): Promise<Heat[]> {
  await initCheckrein(scratch, "claude-code", "codex");
  scratch.commit("Add checkrein");
  const claude = await wiredHook(scratch, CLAUDE_SETTINGS);
  // Codex's payloads have Claude Code's fields, and a turn id.
  const codex = await wiredHook(scratch, ".codex/hooks.json", { turn_id: randomUUID() });

  const { inputFor } = claude;
  const floor: Contender = { name: "node -e 0", role: "floor", argv: ["node", "-e", "0"], inputFor };
  const peer: Contender = {
    name: PEER_NAME,
    role: "peer",
    argv: ["node", ...installPeer()],
    inputFor,
  };
  const launcher: Contender = {
    name: "checkrein's launcher",
    role: "ours",
    argv: ["node", ".checkrein/hook.cjs", "claude-code", "PreToolUse"],
    inputFor,
  };

  return [
    {
      title: "Through sh -c, as a host runs a hook",
      contenders: [
        throughShell(floor),
        { name: "checkrein, Claude Code's line", role: "ours", argv: ["sh", "-c", claude.line], inputFor },
        { name: "checkrein, Codex's line", role: "ours", argv: ["sh", "-c", codex.line], inputFor: codex.inputFor },
        await withExtension(scratch),
        await withApex(scratch, 0),
        await withApex(scratch, 1000),
        throughShell(peer),
      ],
    },
    { title: "With no shell", contenders: [floor, launcher, peer] },
  ];
}

async function withExtension(scratch: Scratch): Promise<Contender> {
  const project = await projectWithExtension(scratch);
  const { line, inputFor } = await wiredHook(project, CLAUDE_SETTINGS);
  const args = ["-c", `CLAUDE_PROJECT_DIR="$1"; ${line}`, "sh", project.root];
  const probe = scratch.run("sh", args, { input: inputFor(FROZEN_COMMAND), env: hookEnv(scratch) });
  if (!refusalIn(probe, "PreToolUse")?.includes("Release freeze")) throw failure("The extension's guard did not run.");
  return { name: "checkrein, TypeScript extension", role: "ours", argv: ["sh", ...args], inputFor, allowance: 0.1 };
}

async function withApex(scratch: Scratch, references: number): Promise<Contender> {
  const project = await projectWithApex(scratch, references);
  const { line, inputFor } = await wiredHook(project, CLAUDE_SETTINGS);
  const args = ["-c", `CLAUDE_PROJECT_DIR="$1"; ${line}`, "sh", project.root];
  const probe = scratch.run("sh", args, { input: inputFor(CODE_WRITE), env: hookEnv(scratch) });
  if (!refusalIn(probe, "PreToolUse")?.includes(references > 0 ? "apex/solid-read" : "apex/freshness")) {
    throw failure("The preset's evidence rules did not run.");
  }
  const name = `checkrein, apex${references > 0 ? `, ${references} references` : ""}`;
  return { name, role: "ours", argv: ["sh", ...args], inputFor, allowance: 0.1 };
}

async function wiredHook(
  scratch: Scratch,
  settingsFile: string,
  extraFields: object = {},
): Promise<{ line: string; inputFor: Contender["inputFor"] }> {
  const session = await Session.start(scratch, settingsFile);
  await session.submit("Tell me what has changed.");
  const [handler] = handlersFor(scratch, settingsFile, session.payload("PreToolUse", { tool_name: "Bash" }));
  if (!handler) throw failure(`init wired no PreToolUse hook for Bash in ${settingsFile}.`);
  return {
    line: handler.command,
    inputFor: (run) =>
      JSON.stringify(session.payload("PreToolUse", { ...extraFields, ...toolFields(toToolCall(scratch, { run })) })),
  };
}

function throughShell(contender: Contender): Contender {
  return { ...contender, argv: ["sh", "-c", '"$@"', "sh", ...contender.argv] };
}
