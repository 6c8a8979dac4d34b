// Running things in a scratch project.
import { CheckreinError } from "@checkrein/contracts";
import { createScratch, runProgram, type ProgramResult, type Scratch } from "@checkrein/testkit";
import { CLI } from "./checkout.js";

/** For init, an agent's command, and a hook that sets no timeout of its own. */
export const TIME_LIMIT_MS = 180_000;

/** Something went wrong that leaves nothing to measure or score. */
export function failure(message: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BENCH_FAILED", message);
}

/** One line's worth of a text. */
export function brief(text: string): string {
  return text.trim().replace(/\s+/g, " ").slice(0, 200);
}

/** Throws if the program does not get as far as an exit code. */
export async function runIn({ root, env }: Scratch, program: string, ...args: string[]): Promise<ProgramResult> {
  const result = await runProgram(program, args, { cwd: root, env, timeoutMs: TIME_LIMIT_MS });
  if (result.trouble) throw failure(`\`${brief([program, ...args].join(" "))}\` ${result.trouble}`);
  return result;
}

export async function initCheckrein(scratch: Scratch, ...args: string[]): Promise<void> {
  const { exit, stdout, stderr } = await runIn(scratch, process.execPath, CLI, "init", ...args, "--yes");
  if (exit !== 0) throw failure(`checkrein init failed: ${brief(stderr || stdout)}`);
}

/** With an empty config. It is removed when this process exits. */
export function projectWith(files: Record<string, string>): Scratch {
  const scratch = createScratch({ files: { "checkrein.config.json": "{}", ...files } });
  process.on("exit", () => {
    scratch.remove();
  });
  return scratch;
}
