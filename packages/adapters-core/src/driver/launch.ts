// Putting an agent's command line together.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Environment } from "@checkrein/contracts";
import type { AgentTask } from "./agent-driver.js";
import { onShutdown } from "./shutdown.js";

export interface Launch {
  command: string;
  args: readonly string[];
  /** `command` is a shell line, and `args` are added to it as literal words. */
  shell?: boolean;
  /** Added to the task's environment. */
  env?: Environment;
  /** How to get the program, for when it cannot be started. */
  remedy: string;
  /** The agent reports what it spent when it gets SIGINT, so it has a moment for that before it is killed. */
  reportsOnSigint?: boolean;
  maxLineBytes?: number;
}

/** Linux takes 128 KiB in one argument or variable. */
const MAX_ARGUMENT_BYTES = 100_000;

/** Whether this text can be passed whole in an argument or a variable. */
export function fitsInArgument(text: string): boolean {
  // cmd.exe, which runs a shim, takes 8,191 characters with their escapes, and stops at a newline.
  if (process.platform === "win32" && (text.length > 2000 || /[\r\n]/.test(text))) return false;
  return Buffer.byteLength(text) <= MAX_ARGUMENT_BYTES && !text.includes("\0");
}

/** No arguments if there is no value. */
export function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [name, String(value)];
}

/**
 * The task's `allowedCommands` as the host's rules. One that their syntax cannot hold is left out, with a
 * remark, since the host would read its pieces as other rules.
 */
export function allowRules(
  { allowedCommands = [] }: AgentTask,
  unwritable: RegExp,
  toRule: (command: string) => string,
): { rules: string[]; remarks: string[] } {
  const commands = [...new Set(allowedCommands.map((command) => command.trim()))];
  const leftOut = commands.filter((command) => unwritable.test(command));
  return {
    rules: commands.filter((command) => !leftOut.includes(command)).map(toRule),
    remarks: leftOut.map(
      (command) => `This host has no rule that allows \`${command}\`. Put it in a script, and allow that.`,
    ),
  };
}

/** An owner-only file that lasts as long as `use`. */
export async function withTempFile<Value>(
  name: string,
  content: string,
  use: (file: string) => Promise<Value>,
): Promise<Value> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-agent-"));
  const remove = (): void => {
    fs.rmSync(folder, { recursive: true, force: true });
  };
  const stopWatching = onShutdown(remove);
  try {
    fs.writeFileSync(path.join(folder, name), content);
    return await use(path.join(folder, name));
  } finally {
    stopWatching();
    remove();
  }
}
