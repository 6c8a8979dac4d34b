import { stripTerminalCodes, type ProjectContext } from "@checkrein/contracts";
import { maskSecrets, runCommand } from "@checkrein/workspace";

/** A `HarnessCheckV1`, but for a command that did not run to its end. */
export interface CheckRun {
  /** Null if it could not start, ran out of time or was killed. That satisfies no `expectExit`. */
  exit: number | null;
  command: string;
  /** The last lines of its output. */
  tail: string;
}

const TIME_MS = 900_000;
/** How a shell says that it found no such program, or could not run it. */
const NOT_STARTED = [126, 127, 9009];
/** A shell gives 128 and the signal's number. */
const KILLED = { above: 128, upTo: 128 + 64 };

export async function runCheck(
  command: string,
  { root, env, signal }: Pick<ProjectContext, "root" | "env" | "signal">,
): Promise<CheckRun> {
  const { exit, output } = await runCommand(command, {
    cwd: root,
    env,
    signal,
    timeoutMs: TIME_MS,
    leavesNothing: true,
  });
  const hasEnded = exit !== null && !NOT_STARTED.includes(exit) && (exit <= KILLED.above || exit > KILLED.upTo);
  const lines = stripTerminalCodes(output)
    .split("\n")
    .filter((line) => line.trim() !== "");
  return { exit: hasEnded ? exit : null, command, tail: maskSecrets(lines.slice(-6).join("\n")).slice(-800) };
}
