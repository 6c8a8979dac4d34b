/**
 * Stops synchronous work at a deadline, even inside a regular expression, and then returns undefined. `vm` is used only
 * for that ability: no part of the command is given to it. It starts a thread, so small work goes without.
 */
export function withTimeout<Result>(milliseconds: number, work: () => Result): Result | undefined {
  try {
    const timeout = Math.max(1, milliseconds);
    return process.getBuiltinModule("node:vm").runInNewContext("work()", { work }, { timeout }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}
