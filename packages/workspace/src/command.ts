import { beforeThisProcessEnds } from "./ending-signals.js";
import { hasErrorCode } from "./errors.js";
import { BoundedOutput } from "./output.js";
import { isProcessAlive, killProcessTree } from "./process-tree.js";
import { LONGEST_TIMER_MS } from "./timers.js";

export interface CommandOptions {
  cwd: string;
  env?: Readonly<Record<string, string | undefined>>;
  timeoutMs?: number;
  /** Aborting it counts as a timeout. */
  signal?: AbortSignal;
  /** For its standard input, which is otherwise closed. */
  input?: Buffer;
  /** What it leaves running in the background ends with it. */
  leavesNothing?: boolean;
  /** Gets the output as it comes. The two streams are then kept apart, so their order in the result is not exact. */
  onOutput?: (chunk: Buffer, stream: "stdout" | "stderr") => void;
}

export interface CommandResult {
  /** A death by signal counts as 128 plus its number, as in a shell. Null if the command ran out of time. */
  exit: number | null;
  /** Both streams together. Past 2 MiB the middle is cut, and the cut is marked. */
  output: string;
  durationMs: number;
}

/** How long a finished command's children may keep its output open. */
const LINGER_MS = 1000;

/** Runs a shell line. At the deadline, or if this process is told to end, its whole tree is killed. */
export function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  const { cwd, env, timeoutMs, signal, input, leavesNothing, onOutput } = options;
  if (signal?.aborted) return Promise.resolve({ exit: null, output: "", durationMs: 0 });
  const { spawn } = process.getBuiltinModule("node:child_process");
  const { signals } = process.getBuiltinModule("node:os").constants;
  const isPosix = process.platform !== "win32";
  const started = Date.now();
  const output = new BoundedOutput();

  // One pipe keeps the two streams in the order they were written.
  const line = isPosix && !onOutput ? `exec 2>&1; ${command}` : command;
  const settings = { cwd, env, shell: true, detached: isPosix, windowsHide: true };
  const child = input ? spawn(line, settings) : spawn(line, { ...settings, stdio: ["ignore", "pipe", "pipe"] });
  const streams = [child.stdout, child.stderr];
  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (chunk: Buffer) => {
      output.add(chunk);
      onOutput?.(chunk, name);
    });
  }

  let isLate = false;
  const end = (): void => {
    if (child.pid !== undefined) killProcessTree(child.pid);
    for (const stream of streams) stream.destroy();
  };
  const expire = (): void => {
    isLate = child.exitCode === null;
    end();
  };
  const timers = timeoutMs === undefined ? [] : [setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS))];
  signal?.addEventListener("abort", expire);
  const stopWatching = beforeThisProcessEnds(end);
  child.on("exit", () => timers.push(setTimeout(end, LINGER_MS)));

  return new Promise<CommandResult>((resolve, reject) => {
    child.on("error", reject);
    child.stdin?.on("error", (error) => {
      // A command need not read its input.
      if (!hasErrorCode(error, "EPIPE", "EOF", "ECONNRESET", "ENOTCONN")) reject(error);
    });
    child.stdin?.end(input);
    child.on("close", (code, killedBy) => {
      if (leavesNothing && isPosix && child.pid !== undefined && isProcessAlive(-child.pid)) end();
      const exit = killedBy ? 128 + signals[killedBy] : code;
      resolve({ exit: isLate ? null : exit, output: output.toString(), durationMs: Date.now() - started });
    });
  }).finally(() => {
    timers.forEach(clearTimeout);
    signal?.removeEventListener("abort", expire);
    stopWatching();
  });
}

/** Makes text one literal word in the shell that `runCommand` uses. */
export function quoteForShell(text: string, platform: NodeJS.Platform = process.platform): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  // cmd expands %NAME% even inside quotes, so each percent sign is escaped outside them.
  if (platform === "win32") return `"${text.replaceAll('"', '""').replaceAll("%", '"^%"')}"`;
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
