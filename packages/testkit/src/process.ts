import { spawn } from "node:child_process";
import type { RunResult } from "./scratch.js";

export interface ProgramOptions {
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Record<string, string>;
  input?: string;
  timeoutMs: number;
}

export interface ProgramResult extends RunResult {
  /** Why `exit` means nothing: the program timed out or was killed. */
  trouble?: string;
}

/** Runs a program in a process group of its own, which ends at the deadline or when this process exits. POSIX only. */
export function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env, input = "", timeoutMs }: ProgramOptions,
): Promise<ProgramResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env, detached: true });
    const result: ProgramResult = { exit: null, stdout: "", stderr: "" };
    const endGroup = (): void => {
      if (child.pid !== undefined) killGroup(child.pid);
    };
    const deadline = setTimeout(() => {
      result.trouble = `timed out after ${timeoutMs / 1000}s`;
      endGroup();
      // A process that left the group may still hold the pipes.
      child.stdout.destroy();
      child.stderr.destroy();
    }, timeoutMs);
    process.on("exit", endGroup);

    child.stdout.setEncoding("utf8").on("data", (text: string) => (result.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (result.stderr += text));
    child.stdin.on("error", (error: NodeJS.ErrnoException) => {
      // A program may exit without reading all of its input.
      if (error.code !== "EPIPE") reject(error);
    });
    child.stdin.end(input);
    child.on("error", reject);
    child.on("close", (exit, signal) => {
      clearTimeout(deadline);
      process.off("exit", endGroup);
      resolve({ ...(signal && { trouble: `was killed by ${signal}` }), ...result, exit });
    });
  });
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}
