import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { CheckreinError, describeError } from "@checkrein/contracts";
import { findStrays, hasErrorCode, isProcessAlive, killProcessTree, quoteForShell } from "@checkrein/workspace";
import crossSpawn from "cross-spawn";
import type { AgentTask } from "./agent-driver.js";
import type { Launch } from "./launch.js";
import { OutputQueue } from "./output-queue.js";

const IS_POSIX = process.platform !== "win32";
const SIGINT_GRACE_MS = 2000;
/** A process that is stuck in the kernel cannot be killed, so the search for strays has an end. */
const MAX_SWEEPS = 200;
const SWEEP_PAUSE_MS = 10;
/** Unread input past this is dropped: an agent that asks without ever reading would fill our memory. */
const MAX_UNREAD_INPUT = 64 * 1024 * 1024;

/** By process id. None of them is another's stray. */
const runningAgents = new Set<number>();

/** A running agent and all that it starts. */
export class AgentProcess {
  readonly output: OutputQueue;
  /** Settles when the agent and all that it started have gone. Null if it was ended from here. */
  readonly ended: Promise<number | null>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #launch: Launch;
  /** A variable's name, so that a run inside a run keeps both marks. */
  readonly #mark = `CHECKREIN_AGENT_${randomBytes(8).toString("hex").toUpperCase()}`;
  readonly #startedAt = performance.now();
  #wasEnded = false;
  #hasExited = false;
  #isOver = false;
  #killTimer: NodeJS.Timeout | undefined;
  #inputFailure: Error | undefined;

  constructor(launch: Launch, { cwd, env = process.env }: AgentTask, onExit: () => void) {
    this.#launch = launch;
    const { command, args, shell } = launch;
    const options = { cwd, env: { ...env, ...launch.env, [this.#mark]: "1" }, detached: IS_POSIX, windowsHide: true };
    try {
      this.#child = shell
        ? spawn([command, ...args.map((word) => quoteForShell(word))].join(" "), { ...options, shell })
        : (crossSpawn(command, args, options) as ChildProcessWithoutNullStreams);
    } catch (error) {
      throw cannotStart(launch, error);
    }
    this.output = new OutputQueue(this.#child);
    this.#child.stdin.on("error", (error) => {
      // An agent need not read its input.
      if (!hasErrorCode(error, "EPIPE", "ECONNRESET", "ENOTCONN", "EOF")) this.#inputFailure = error;
    });
    this.ended = this.#waitForEnd(onExit);
  }

  send(text: string): void {
    const { stdin } = this.#child;
    if (stdin.writable && stdin.writableLength < MAX_UNREAD_INPUT) stdin.write(text);
  }

  endInput(): void {
    this.#child.stdin.end();
  }

  /** Ends the tree, gently where that gets the agent's last report. */
  stop(): void {
    if (this.#hasExited || this.#wasEnded) return;
    this.#wasEnded = true;
    const isGentle = IS_POSIX && this.#launch.reportsOnSigint;
    if (isGentle) this.#child.kill("SIGINT");
    this.killAfter(isGentle ? SIGINT_GRACE_MS : 0);
  }

  killAfter(ms: number): void {
    clearTimeout(this.#killTimer);
    if (!this.#hasExited) this.#killTimer = setTimeout(this.kill, ms);
  }

  readonly kill = (): void => {
    if (!this.#hasExited) this.#wasEnded = true;
    this.#sweep();
  };

  async #waitForEnd(onExit: () => void): Promise<number | null> {
    const { pid } = this.#child;
    if (pid !== undefined) {
      runningAgents.add(pid);
      this.#child.once("exit", () => runningAgents.delete(pid));
    }
    try {
      const [code, signal] = (await once(this.#child, "exit").catch((error: unknown) => {
        throw cannotStart(this.#launch, error);
      })) as [number | null, NodeJS.Signals | null];
      this.#hasExited = true;
      for (let sweeps = 0; sweeps < MAX_SWEEPS && this.#sweep(); sweeps += 1) await sleep(SWEEP_PAUSE_MS);
      if (this.#inputFailure) throw this.#inputFailure;
      if (this.#wasEnded) return null;
      return signal ? 128 + constants.signals[signal] : code;
    } finally {
      this.#hasExited = true;
      this.#isOver = true;
      clearTimeout(this.#killTimer);
      this.#child.stdin.destroy();
      this.output.drain();
      onExit();
    }
  }

  /** Kills whatever is left, and tells whether there was anything. */
  #sweep(): boolean {
    const { pid } = this.#child;
    if (pid === undefined || this.#isOver) return false;
    // Once the agent has exited its id can be reused, though not while its group has a member.
    if (!this.#hasExited || (IS_POSIX && isProcessAlive(-pid) && !isProcessAlive(pid))) killProcessTree(pid);
    const strays = findStrays(pid, this.#mark, {
      ageMs: performance.now() - this.#startedAt,
      unrelated: runningAgents,
    });
    for (const stray of strays) killProcessTree(stray);
    return strays.length > 0;
  }
}

export function cannotStart({ command, remedy }: Launch, cause: unknown): CheckreinError {
  let reason = describeError(cause);
  if (hasErrorCode(cause, "ENOENT")) reason = "it was not found";
  if (hasErrorCode(cause, "EACCES")) reason = "it is not executable";
  return new CheckreinError("CHECKREIN_NO_AGENT", `\`${command}\` cannot be started: ${reason}. ${remedy}`, { cause });
}
