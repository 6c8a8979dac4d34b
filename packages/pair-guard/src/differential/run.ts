import type { ProjectContext } from "@checkrein/contracts";
import { runCommand } from "@checkrein/workspace";

export const MOST_MIB = 64;

export interface Bytes {
  /** Null if it ran out of time, or was ended for printing too much. */
  exit: number | null;
  stdout: Buffer;
  stderr: Buffer;
  isFlood: boolean;
}

/** Runs a command from the root, and keeps each of its streams byte for byte. */
export async function runForBytes(
  command: string,
  { root: cwd, env, signal }: ProjectContext,
  seconds: number,
  input?: Buffer,
): Promise<Bytes> {
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const ending = new AbortController();
  const end = (): void => {
    ending.abort();
  };
  let room = MOST_MIB * 2 ** 20;
  if (signal?.aborted) end();
  signal?.addEventListener("abort", end);
  try {
    const { exit } = await runCommand(command, {
      cwd,
      env,
      input,
      timeoutMs: seconds * 1000,
      signal: ending.signal,
      leavesNothing: true,
      onOutput(chunk, stream) {
        room -= chunk.length;
        if (room < 0) end();
        else chunks[stream].push(chunk);
      },
    });
    return { exit, stdout: Buffer.concat(chunks.stdout), stderr: Buffer.concat(chunks.stderr), isFlood: room < 0 };
  } finally {
    signal?.removeEventListener("abort", end);
  }
}
